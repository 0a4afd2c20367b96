import type { JSX } from "preact";
import { Button } from "../../../kit/ui/button.tsx";
import { t } from "../locales/index.ts";
import { formatScore } from "./numbers.ts";
import { useTable } from "./table-context.ts";

/** A button with the latest score, which opens its breakdown. */
export function LastHand(): JSX.Element | undefined {
  const { run, openInfo } = useTable();
  return (
    run.lastHand && (
      <Button small kind="quiet" icon="info" onClick={() => openInfo("last")}>
        {t("round.lastHand", { score: formatScore(run.lastHand.score) })}
      </Button>
    )
  );
}
