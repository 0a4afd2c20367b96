import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAsync } from "../../../kit/data/use-async.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { useNewRun } from "../setup/start.ts";
import type { RunEnding } from "../table/table-context.ts";
import { t } from "./locales/index.ts";
import { ShareDialog } from "./share-dialog.tsx";

export function EndActions(ending: RunEnding): JSX.Element {
  const { live, view, seat } = ending;
  const [sharing, setSharing] = useState(false);
  const [isStarting, start] = useNewRun();
  // A deal can be repeated only if its record is public, which a daily's is not until the day ends.
  const { error } = useAsync(async () => live?.record());
  const deal = live && !view.versus && !error ? { room: live.code, match: live.match } : undefined;
  return (
    <>
      {deal && (
        <Button small kind="quiet" icon="undo" disabled={isStarting} onClick={() => start({ deal })}>
          {seat === null ? t("playDeal") : t("dealAgain")}
        </Button>
      )}
      <Button small kind="quiet" icon="share" onClick={() => setSharing(true)}>
        {t("share")}
      </Button>
      {sharing && (
        <ShareDialog ending={ending} deal={live?.shared ? deal : undefined} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
