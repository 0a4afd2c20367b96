import { useMemo } from "preact/hooks";
import { DECK_IDS, JOKER_IDS, STAKE_IDS } from "../../../../src/engine/blind-run/rules/index.ts";
import type { BlindRunStatistics } from "../../../../src/games/blind-run/statistics.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { loadPlayerClient } from "../../../kit/session/client.ts";
import { type Discoveries, getDiscoveryKey, getWinKey, loadDiscoveries, mergeDiscoveries } from "./discoveries.ts";

export interface DiscoverySets {
  readonly found: ReadonlySet<string>;
  readonly won: ReadonlySet<string>;
}

/** The API schema does not type a game's own statistics. */
function isBlindRunStatistics(stats: object | undefined): stats is BlindRunStatistics {
  return stats !== undefined && "decks" in stats && "jokers" in stats;
}

function extractFromStatistics({ decks, jokers }: BlindRunStatistics): Discoveries {
  const setups = DECK_IDS.flatMap((deck) => STAKE_IDS.map((stake) => ({ deck, stake, score: decks[deck]?.[stake] })));
  return {
    found: [
      ...JOKER_IDS.flatMap((id) => (jokers[id] ? getDiscoveryKey({ kind: "joker", id }) : [])),
      ...DECK_IDS.flatMap((id) => (decks[id] ? getDiscoveryKey({ kind: "deck", id }) : [])),
    ],
    won: [
      ...JOKER_IDS.flatMap((id) => (jokers[id]?.wins ? getDiscoveryKey({ kind: "joker", id }) : [])),
      ...setups.flatMap(({ deck, stake, score }) =>
        score?.won ? [getDiscoveryKey({ kind: "deck", id: deck }), getWinKey(deck, stake)] : [],
      ),
    ],
  };
}

/** Returns the locally stored discoveries, merged with the server's statistics once those have loaded. */
export function useDiscoveries(): DiscoverySets {
  const { value: stats } = useAsync(async () => (await (await loadPlayerClient())?.stats())?.["blind-run"]);
  return useMemo(() => {
    const { found, won } = isBlindRunStatistics(stats)
      ? mergeDiscoveries(loadDiscoveries(), extractFromStatistics(stats))
      : loadDiscoveries();
    return { found: new Set([...found, ...won]), won: new Set(won) };
  }, [stats]);
}
