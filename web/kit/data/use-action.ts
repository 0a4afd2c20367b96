import { useMutation } from "@tanstack/preact-query";
import { withSlowNotice } from "../network/timeout.ts";
import { detectRevocation } from "../session/revocation.ts";
import { showToast } from "../ui/notices.tsx";
import { invalidateQueries } from "./queries.ts";
import { queryClient } from "./query-client.ts";

interface ActionOptions {
  /** Disables the timeout, for an action that waits for the user or transfers a large file. */
  readonly isUntimed?: boolean;
  /** Skips the invalidation, for an action that changes nothing on the server. */
  readonly isReadOnly?: boolean;
}

export type RunAction = (action: () => Promise<unknown>, options?: ActionOptions) => void;

/**
 * Returns whether an action is pending, and a function that runs one. A delay or failure shows a toast, with the text
 * from `formatError`. After a success, the action stays pending until the mounted queries have been refetched.
 */
export function useAction(formatError: (error: unknown) => string): [isPending: boolean, run: RunAction] {
  const { isPending, mutate } = useMutation(
    {
      mutationFn: ({ action, isUntimed }: ActionOptions & { action: () => Promise<unknown> }) =>
        detectRevocation(isUntimed ? action() : withSlowNotice(action())),
      onSuccess: (_, { isReadOnly }) => (isReadOnly ? undefined : invalidateQueries()),
      onError: (error) => showToast(formatError(error), "problem"),
      // An action's closure and result may hold secrets, such as a recovery code.
      gcTime: 0,
    },
    queryClient,
  );
  return [isPending, (action, options) => mutate({ action, ...options })];
}
