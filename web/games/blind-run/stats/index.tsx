import type { JSX } from "preact";
import { CHALLENGE_IDS, DECK_IDS, JOKER_IDS, STAKE_IDS } from "../../../../src/engine/blind-run/rules/ids.ts";
import { getBlindCountFromScore } from "../../../../src/engine/blind-run/rules/points.ts";
import { range } from "../../../../src/engine/lists.ts";
import type { BlindRunStatistics } from "../../../../src/games/blind-run/statistics.ts";
import type { GameStats, HistoryEntry } from "../../../../src/protocol/players.ts";
import { type Bar, Bars, Columns, Tiles } from "../../../kit/charts/charts.tsx";
import { getStringOption } from "../../../kit/game/statistics.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { getChallengeName, getDeckText, getStakeText } from "../items/setups.ts";
import { t as tLobby } from "../lobby/locales/index.ts";
import { t } from "./locales/index.ts";

/** Lazy, because it imports all joker names and art, which the history list does not need. */
const JokerBars = lazy(async () => (await import("./joker-bars.tsx")).JokerBars);

const MAX_ANTES = 8;

function buildSetupBars({ decks }: BlindRunStatistics): Bar[] {
  return DECK_IDS.flatMap((deck) =>
    STAKE_IDS.flatMap((stake) => {
      const score = decks[deck]?.[stake];
      return score ? { ...score, label: `${getDeckText(deck).name} · ${getStakeText(stake).name}` } : [];
    }),
  );
}

/** Counts runs by final ante. The last column includes all antes from `MAX_ANTES` up. */
function buildAnteBars({ antes }: BlindRunStatistics): Bar[] {
  const getColumn = (ante: string): number => Math.max(1, Math.min(MAX_ANTES, Number(ante)));
  return range(MAX_ANTES).map((index) => ({
    label: index + 1 === MAX_ANTES ? `${MAX_ANTES}+` : String(index + 1),
    played: Object.entries(antes).reduce((sum, [ante, runs]) => sum + (getColumn(ante) === index + 1 ? runs : 0), 0),
  }));
}

export function Statistics({ stats }: { readonly stats: GameStats & BlindRunStatistics }): JSX.Element {
  const used = Object.keys(stats.jokers).length;
  return (
    <>
      <Tiles
        tiles={[
          { label: t("bestHand"), value: stats.bestHand, setIn: stats.bestHandIn },
          { label: t("furthestAnte"), value: stats.furthestAnte, setIn: stats.furthestAnteIn },
          { label: t("jokersUsed"), value: `${used} / ${JOKER_IDS.length}` },
        ]}
      />
      {stats.furthestAnte !== null && <Columns title={t("byAnte")} bars={buildAnteBars(stats)} />}
      <Bars title={t("bySetup")} bars={buildSetupBars(stats)} />
      {used > 0 && <JokerBars jokers={stats.jokers} />}
    </>
  );
}

export function describeSetup(entry: HistoryEntry): string | undefined {
  if (getStringOption(entry, "preset") === "starter") return tLobby("presets.starter.name");
  const challenge = CHALLENGE_IDS.find((id) => id === getStringOption(entry, "challenge"));
  if (challenge) return getChallengeName(challenge);
  const deck = DECK_IDS.find((id) => id === getStringOption(entry, "deck"));
  const stake = STAKE_IDS.find((id) => id === getStringOption(entry, "stake"));
  return deck && stake && `${getDeckText(deck).name} · ${getStakeText(stake).name}`;
}

/** Formats the number of blinds beaten, with the player's own count first. */
export function formatScore({ scores, seat }: HistoryEntry): string {
  const [own = 0, rival] = [scores[seat] ?? 0, ...scores.toSpliced(seat, 1)].map(getBlindCountFromScore);
  return rival === undefined ? t("blinds", { count: own }) : t("blindsAgainst", { own, rival });
}
