import { useEffect, useState } from "preact/hooks";
import { withTimeout } from "../network/timeout.ts";

export interface AsyncResult<Value> {
  readonly value?: Value;
  readonly error?: unknown;
  readonly retry: () => void;
}

/**
 * Runs `task` on mount and on `retry`, and aborts its signal on unmount. The result is neither cached nor refreshed.
 * Use it for local work, and for one-off requests on screens whose script budget excludes `useServerQuery`.
 */
export function useAsync<Value>(task: (signal: AbortSignal) => Promise<Value>): AsyncResult<Value> {
  const [state, setState] = useState<{ attempt: number; value?: Value; error?: unknown }>({ attempt: 0 });
  const { attempt, value, error } = state;
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    withTimeout(task(signal)).then(
      (value) => signal.aborted || setState({ attempt, value }),
      (error: unknown) => signal.aborted || setState({ attempt, error }),
    );
    return () => controller.abort();
  }, [attempt]);
  return { value, error, retry: () => setState({ attempt: attempt + 1 }) };
}
