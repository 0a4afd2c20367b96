import { loadStored, saveStored } from "../../kit/ui/storage.ts";

/** Returns the keys of this browser's earlier players, which are yet to be merged into its current one. */
export function loadPendingMerges(): string[] {
  return loadStored<string[]>("merges") ?? [];
}

export function savePendingMerges(keys: readonly string[]): void {
  saveStored("merges", keys.length > 0 ? keys : undefined);
}
