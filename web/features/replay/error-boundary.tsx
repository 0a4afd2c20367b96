import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "./locales/index.ts";

/** Catches render errors, so that the verification result is still shown for a record whose view is malformed. */
export function ErrorBoundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <p class="empty">{t("cannotShow")}</p> : children;
}
