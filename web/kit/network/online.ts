import { signal } from "@preact/signals";

/** Mirrors `navigator.onLine`: false means offline, but true does not guarantee connectivity. */
export const online = signal(true);

export function watchNetwork(): void {
  const updateOnline = (): void => {
    online.value = navigator.onLine;
  };
  addEventListener("online", updateOnline);
  addEventListener("offline", updateOnline);
  updateOnline();
}
