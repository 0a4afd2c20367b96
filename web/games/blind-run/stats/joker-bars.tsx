import type { JSX } from "preact";
import { JOKER_IDS } from "../../../../src/engine/blind-run/rules/ids.ts";
import type { BlindRunStatistics } from "../../../../src/games/blind-run/statistics.ts";
import { Bars } from "../../../kit/charts/charts.tsx";
import { getItemTexts, ItemArt } from "../items/index.ts";
import { t } from "./locales/index.ts";

const MAX_JOKERS = 5;

export function JokerBars({ jokers }: Pick<BlindRunStatistics, "jokers">): JSX.Element {
  const bars = JOKER_IDS.flatMap((id) => {
    const [item, score] = [{ kind: "joker", id } as const, jokers[id]];
    if (!score) return [];
    return { label: getItemTexts().name(item), picture: <ItemArt item={item} />, played: score.runs, won: score.wins };
  });
  return <Bars title={t("favourites")} bars={bars.sort((a, b) => b.played - a.played).slice(0, MAX_JOKERS)} />;
}
