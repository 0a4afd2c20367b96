import type { JSX } from "preact";
import type { AsyncResult } from "../data/use-async.ts";
import { formatError, isRefusal } from "../network/errors.ts";
import { Button } from "../ui/button.tsx";
import { t } from "./locales/index.ts";
import { LoadingScreen, MessageScreen, ReloadButton } from "./screen.tsx";

/** The screen for a request that is pending or has failed. */
export function RequestFallback({
  request: { error, retry },
}: {
  readonly request: AsyncResult<unknown>;
}): JSX.Element {
  if (!error) return <LoadingScreen />;
  const retryButton = !isRefusal(error, "no-such-room") && (
    <Button kind="primary" onClick={retry}>
      {t("tryAgain")}
    </Button>
  );
  return <MessageScreen text={formatError(error)} action={retryButton} />;
}

/** Shown for a room whose game is not in this page's list, as after a server upgrade. */
export function UnknownGame(): JSX.Element {
  return <MessageScreen text={t("unknownGame")} action={<ReloadButton />} />;
}
