import { ClosedError, OfflineError, RefusedError } from "../../../src/client/errors.ts";
import type { Refusal } from "../../../src/engine/game.ts";
import { CLOSE } from "../../../src/protocol/closings.ts";
import type { RoomErrorCode } from "../../../src/protocol/error-catalogue.ts";
import { showToast } from "../ui/notices.tsx";
import { t } from "./locales/index.ts";
import { online } from "./online.ts";

/** Returns the key in `CLOSE` that matches `error`, or undefined if it is not a `ClosedError`. */
export function getCloseName(error: unknown): string | undefined {
  if (!(error instanceof ClosedError)) return undefined;
  const candidates = Object.entries(CLOSE).filter(([, { code }]) => code === error.closeCode);
  // Several entries share a close code, and differ only in `reason`.
  return (candidates.find(([, { reason }]) => reason === error.message) ?? candidates[0])?.[0];
}

function formatClose(error: ClosedError): string {
  return t.find<`closings.${keyof typeof CLOSE}`>(`closings.${getCloseName(error)}`) ?? error.message;
}

/** Falls back to the server's English `message` for a `code` that this release does not know. */
function formatRefusal({ code, params, message }: Refusal): string {
  return t.find<`refusals.${RoomErrorCode}`>(`refusals.${code}`, params) ?? message;
}

/** Returns the translated message for any error of a request. */
export function formatError(error: unknown): string {
  if (error instanceof RefusedError) return formatRefusal(error);
  if (error instanceof OfflineError) return t("notSent");
  if (error instanceof ClosedError) return formatClose(error);
  return online.value ? t("unreachable") : t("youAreOffline");
}

export function showError(error: unknown): void {
  showToast(formatError(error), "problem");
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof RefusedError && error.code === code;
}
