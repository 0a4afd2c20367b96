import { useEffect } from "preact/hooks";

/** Holds a screen wake lock while `enabled`, since a sleeping phone disconnects. The API is absent over plain HTTP. */
export function useWakeLock(enabled: boolean): void {
  useEffect(() => {
    if (!enabled || !("wakeLock" in navigator)) return;
    const controller = new AbortController();
    let lock: WakeLockSentinel | undefined;
    const retainLock = (granted: WakeLockSentinel): void => {
      if (controller.signal.aborted || lock?.released === false) void granted.release();
      else lock = granted;
    };
    // A hidden page loses its lock, and WebKit grants one only in a user gesture, so each gesture retries.
    const requestLock = (): void => {
      if (lock?.released !== false) navigator.wakeLock.request().then(retainLock, () => undefined);
    };
    requestLock();
    for (const eventType of ["visibilitychange", "click", "keydown"]) {
      document.addEventListener(eventType, requestLock, { signal: controller.signal, capture: true });
    }
    return () => {
      controller.abort();
      void lock?.release();
    };
  }, [enabled]);
}
