import { signal } from "@preact/signals";

/** The reason for the reload banner, or undefined if it is hidden. */
export const reloadReason = signal<"new-release" | "load-failed" | undefined>(undefined);

export async function checkRelease(): Promise<void> {
  try {
    const { entry }: { entry: string } = await (await fetch("/release.json", { cache: "no-store" })).json();
    if (!document.querySelector(`script[src="/${entry}"]`)) reloadReason.value = "new-release";
  } catch {
    // The request fails while offline. The next reconnection checks again.
  }
}

/** Call it when a chunk fails to load. Browsers cache a failed import, so only a reload recovers. */
export function requestReload(): void {
  reloadReason.value ??= "load-failed";
  void checkRelease();
}
