import { RefusedError } from "../../../src/client/errors.ts";
import { useAction } from "../../kit/data/use-action.ts";
import { formatError } from "../../kit/network/errors.ts";
import { t } from "./locales/index.ts";

export function formatPlayerError(error: unknown): string {
  return (error instanceof RefusedError && t.find(`refusals.${error.code}`)) || formatError(error);
}

export function useProfileAction(): ReturnType<typeof useAction> {
  return useAction(formatPlayerError);
}
