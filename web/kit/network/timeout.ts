import { t } from "../page/locales/index.ts";
import { showToast } from "../ui/notices.tsx";

const SLOW_MS = 1500;
const TIMEOUT_MS = 20_000;

/** Settles as `request` does, or rejects after `TIMEOUT_MS`. */
export function withTimeout<Value>(request: Promise<Value>): Promise<Value> {
  const timeout = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error(`Request timed out after ${TIMEOUT_MS} ms`)), TIMEOUT_MS),
  );
  return Promise.race([request, timeout]);
}

/** Like `withTimeout`, and shows a toast after `SLOW_MS`. Use it for a request that has no other progress indicator. */
export function withSlowNotice<Value>(request: Promise<Value>): Promise<Value> {
  const timer = setTimeout(() => showToast(t("stillConnecting")), SLOW_MS);
  return withTimeout(request).finally(() => clearTimeout(timer));
}
