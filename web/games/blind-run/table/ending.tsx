import type { JSX } from "preact";
import { type BlindRunView, getShortfall, MAX_ANTE } from "../../../../src/engine/blind-run/rules/index.ts";
import { t } from "../locales/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import { LastHand } from "./last-hand.tsx";
import { formatLabelled, getBlindName } from "./names.ts";
import { formatScore } from "./numbers.ts";
import { ResultPanel } from "./panels.tsx";
import { getDisplayedSeat, useTable } from "./table-context.ts";

export function getSoloHeadline({ run, blindState }: BlindRunView): string {
  return run?.won ? t("ending.runWon") : t("ending.runOver", { ante: blindState.ante });
}

function getEndingTitle(view: BlindRunView): string {
  const { ending, versus, phase, run } = view;
  if (versus && ending) {
    if (ending.winners.length === 0) return t("ending.matchDrawn");
    return ending.winners.includes(getDisplayedSeat(view)) ? t("ending.matchWon") : t("ending.matchLost");
  }
  return phase === "won" && !ending && run?.cashOut?.result !== "saved" ? t("ending.won") : getSoloHeadline(view);
}

/** Returns the reason why the run ended, if the headline omits it. Only a failed blind has a shortfall. */
export function describeEndCause(view: BlindRunView): string | undefined {
  const { phase, ending, blindState, run, versus } = view;
  if (ending?.reason === "resigned") return versus ? undefined : t("ending.givenUp");
  if (ending?.reason === "ante-limit") return t("ending.anteLimit", { ante: MAX_ANTE });
  // Under rules revision 1, surviving the final boss counted as a win.
  if (phase === "won" && !versus && run?.cashOut?.result === "saved") return t("ending.wonBySaving");
  const shortfall = getShortfall(view);
  if (shortfall === undefined) return undefined;
  return formatLabelled(getBlindName(blindState), t("ending.short", { points: formatScore(shortfall) }));
}

/** The panel for the `won` and `lost` phases. */
export function Ending(): JSX.Element {
  const { view, canAct } = useTable();
  const won = view.phase === "won";
  const cause = describeEndCause(view);
  return (
    <>
      <ResultPanel crowned={won} title={getEndingTitle(view)}>
        {cause && <p>{cause}</p>}
        {canAct && <p>{won ? t("ending.wonHelp") : t("versus.out")}</p>}
        <LastHand />
      </ResultPanel>
      <ActionBar>
        {won && <ActionButton action={{ type: "continue" }}>{t("ending.continue")}</ActionButton>}
        {won && (
          <ActionButton primary focusFallback action={{ type: "finish" }}>
            {t("ending.finish")}
          </ActionButton>
        )}
      </ActionBar>
    </>
  );
}
