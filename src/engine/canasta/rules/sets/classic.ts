import { at, sumBy } from "../../../lists.ts";
import { PACK, sumPoints } from "../cards.ts";
import { countCanastas, countWilds, getCanastaKind, MAX_WILDS, MIN_MELD_SIZE, sumMeldPoints } from "../melds.ts";
import { type ClassicOptions, getOpeningMinimum } from "../options.ts";
import { refuse, type ValidationResult } from "../refusals.ts";
import type { MeldChange, RuleSet } from "../rule-set.ts";
import { GREEDY_SEARCH } from "../search/greedy.ts";
import type { Meld } from "../types.ts";
import { applySign, sumCanastaBonuses } from "./lines.ts";

const RED_THREE_POINTS = [0, 100, 200, 300, 800];

/** Rules 11, 12 and 15. */
function checkMeld({ after }: MeldChange): ValidationResult {
  const { rank, cards } = after;
  const wilds = countWilds(after);
  if (rank === "3" && wilds > 0) return refuse("black-threes-wild", {});
  if (cards.length < MIN_MELD_SIZE) return refuse("meld-too-short", { rank, have: cards.length });
  if (cards.length - wilds < 2) return refuse("too-few-naturals", { rank, have: cards.length - wilds });
  return wilds > MAX_WILDS ? refuse("too-many-wilds", { rank, have: wilds }) : undefined;
}

/** Rules 32 to 36. */
function createScoring(options: ClassicOptions): RuleSet["scoring"] {
  const getBonus = (meld: Meld): number => {
    const kind = getCanastaKind(meld);
    if (!kind) return 0;
    return kind === "natural" ? options.naturalBonus : options.mixedBonus;
  };
  return {
    meldsNeedCanasta: options.meldsNeedCanasta,
    bonus: getBonus,
    lines({ melds, redThrees, hands }, wentOut) {
      const hasCanasta = countCanastas(melds) > 0;
      const earnsThrees = options.redThreesNeed === "canasta" ? hasCanasta : melds.length > 0;
      return {
        melds: applySign(sumMeldPoints(melds), hasCanasta || !options.meldsNeedCanasta),
        naturalCanastas: sumCanastaBonuses(melds, "natural", getBonus),
        mixedCanastas: sumCanastaBonuses(melds, "mixed", getBonus),
        redThrees: applySign(at(RED_THREE_POINTS, redThrees.length), earnsThrees),
        goingOut: wentOut ? options[`${wentOut}Bonus`] : 0,
        hands: applySign(sumBy(hands, sumPoints), false),
      };
    },
  };
}

/** The presets `kanasta` and `classic`. */
export function createClassicRules(options: ClassicOptions): RuleSet {
  const { rounds, canastasToGoOut: need } = options;
  return {
    match: { target: rounds ? null : options.target, rounds, playsOffTie: !rounds },
    dealing: { pack: PACK, foot: false, turnUp: "covered" },
    threes: "automatic",
    melds: { repeat: false, grow: true, wild: false, check: checkMeld },
    opening: { minimum: (total) => getOpeningMinimum(total, options), topCounts: true, waivedGoingOut: true },
    pile: { freezes: true, reach: Infinity },
    goingOut: {
      needsDiscard: false,
      concealed: true,
      missing: (melds) => ({ canastas: Math.max(0, need - countCanastas(melds)) }),
      check(melds) {
        const have = countCanastas(melds);
        return have < need ? refuse("must-keep-cards", { need, have }) : undefined;
      },
    },
    scoring: createScoring(options),
    search: GREEDY_SEARCH,
  };
}
