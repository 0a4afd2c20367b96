import { loadStored, saveStored } from "../../../kit/ui/storage.ts";

/** Lobby snapshots omit the seed, so the browser stores the one that it typed or saw in the room's run. */
const getStorageKey = (): string => `seed:${location.pathname}`;

export function loadSeed(): string | undefined {
  return loadStored<string>(getStorageKey());
}

export function saveSeed(seed: string | undefined): void {
  saveStored(getStorageKey(), seed);
}
