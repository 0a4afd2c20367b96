import { type ReadonlySignal, signal } from "@preact/signals";
import { loadStored, saveStored } from "./storage.ts";

const reloaders: (() => void)[] = [];

/** Re-reads all settings, to pick up changes from another tab. */
export function reloadStoredSettings(): void {
  for (const reread of reloaders) reread();
}

/**
 * Returns a signal of the settings stored under `key`, and a function that updates some of them. An update is merged
 * into the currently stored value, so that two tabs do not overwrite each other.
 */
export function createStoredSettings<Settings extends object>(
  key: string,
  defaults: Settings,
): [ReadonlySignal<Settings>, (change: Partial<Settings>) => void] {
  const readSettings = (): Settings => ({ ...defaults, ...loadStored<Partial<Settings>>(key) });
  const settings = signal(readSettings());
  const reloadSettings = (): void => {
    if (JSON.stringify(readSettings()) !== JSON.stringify(settings.peek())) settings.value = readSettings();
  };
  reloaders.push(reloadSettings);
  const updateSettings = (change: Partial<Settings>): void => {
    saveStored(key, { ...loadStored<Partial<Settings>>(key), ...change });
    reloadSettings();
  };
  return [settings, updateSettings];
}
