// Values that `localStorage` rejected, because it is blocked or full. They last until the page closes.
const unsaved = new Map<string, string>();

/** Returns the value that `saveStored` last wrote under `key`. */
export function loadStored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`baize:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveStored(key: string, value: unknown): void {
  const text = JSON.stringify(value ?? null);
  try {
    if (value === undefined) localStorage.removeItem(`baize:${key}`);
    else localStorage.setItem(`baize:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Deletes every stored value except those under `retainedKeys`, and this tab's `sessionStorage`. */
export function clearStored(retainedKeys: readonly string[]): void {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => /^baize:(.*)/.exec(key)?.[1] ?? []));
    sessionStorage.clear();
  } catch {
    // Blocked storage holds nothing.
  }
  for (const key of keys) if (!retainedKeys.includes(key)) saveStored(key, undefined);
}
