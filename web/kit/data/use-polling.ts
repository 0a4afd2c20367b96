import { useEffect, useState } from "preact/hooks";
import { withTimeout } from "../network/timeout.ts";
import { getRefreshInterval } from "./refresh-interval.ts";
import type { AsyncResult } from "./use-async.ts";
import { getIdleMs, userActivity } from "./user-activity.ts";

/**
 * Runs `task` on mount, every `intervalMs` while the page is visible, and when the user or the network returns. It is
 * for screens whose script budget excludes `useServerQuery`. Each run aborts the previous one's signal. After a failed
 * run, `error` is set and `value` is still the last result.
 */
export function usePolling<Value>(
  task: (signal: AbortSignal) => Promise<Value>,
  intervalMs: number,
): AsyncResult<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  const [runCount, setRunCount] = useState(0);
  const rerunTask = (): void => setRunCount((count) => count + 1);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const rerunIfVisible = (): void => {
      if (!document.hidden) rerunTask();
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (change: typeof result): void => {
      if (signal.aborted) return;
      setResult(({ value }) => ({ value, ...change }));
      timer = setTimeout(rerunIfVisible, getRefreshInterval(intervalMs, getIdleMs()));
    };
    withTimeout(task(signal)).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    document.addEventListener("visibilitychange", rerunIfVisible, { signal });
    addEventListener("online", rerunIfVisible, { signal });
    userActivity.addEventListener("resume", rerunIfVisible, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [runCount]);
  const retry = (): void => {
    setResult({});
    rerunTask();
  };
  return { ...result, retry };
}
