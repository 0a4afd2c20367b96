import { expect } from "vitest";
import { range } from "../../../../src/engine/lists.ts";
import { advanceToRound, CHOOSING, getChipsAndMult, getMoney, getPayouts, PAIR, runAroundChance } from "./helpers.ts";

/** Tests of scoring and paying jokers that the scoring cases don't cover. */
export const SCORING_JOKERS = {
  misprint: {
    "adds any whole mult from 0 to 23": (setUp) => {
      const player = setUp({ hand: "2C", draw: "2C ".repeat(150), plays: 151 });
      const added = new Set(range(150).map(() => player.play("2C").scored.mult - 1));
      expect([...added].sort((a, b) => a - b)).toEqual(range(24));
    },
  },
  supernova: {
    "adds the plays of this hand in the run, this one included": (setUp) =>
      expect(getChipsAndMult(setUp({ played: { pair: 4, flush: 9 } }).play(PAIR))).toEqual([30, 7]),
  },
  "card-sharp": {
    "gives ×3 to a hand already played in this round, not in an earlier one": (setUp) => {
      const player = setUp({ played: { pair: 3 } });
      expect([PAIR, "AS", "2C 2D"].map((cards) => player.play(cards).scored.mult)).toEqual([2, 1, 6]);
    },
  },
  "blue-joker": {
    "adds 2 chips per card left to draw": (setUp) => expect(getChipsAndMult(setUp().play("2C"))).toEqual([95, 1]),
  },
  "steel-joker": {
    "gives ×0.2 more per steel card anywhere in the deck": (setUp) =>
      expect(getChipsAndMult(setUp({ hand: "2C:steel", draw: "3C:steel 4C:steel 5C:gold" }).play("2C"))).toEqual([
        7, 1.6,
      ]),
  },
  "stone-joker": {
    "adds 25 chips per stone in the deck": (setUp) =>
      expect(getChipsAndMult(setUp({ hand: "2C 3C:stone", draw: "4C:stone 5C" }).play("2C"))).toEqual([57, 1]),
  },
  erosion: {
    "adds 4 mult per card that the deck has lost": (setUp) =>
      expect(getChipsAndMult(setUp({ hand: "2C 3C 4C 5C 6C" }).play("2C"))).toEqual([7, 13]),
    "takes nothing from a deck that has grown": (setUp) => expect(getChipsAndMult(setUp().play("2C"))).toEqual([7, 1]),
    "counts from the size that this deck began with": (setUp) =>
      expect(getChipsAndMult(setUp({ options: { deck: "abandoned" }, hand: "2C ".repeat(7) }).play("2C"))).toEqual([
        7, 5,
      ]),
  },
  "fortune-teller": {
    "adds 1 mult per tarot used, before it was bought too": (setUp) => {
      const player = setUp({
        phase: "shop",
        jokers: "",
        deckCards: "2C",
        wares: "fortune-teller",
        consumables: "the-hermit the-hermit mars",
      });
      player.use("the-hermit").use("the-hermit").use("mars").buy("fortune-teller");
      expect(getChipsAndMult(player.act("leaveShop").act("selectBlind").play("2C"))).toEqual([7, 3]);
    },
  },
  throwback: {
    "gives ×0.25 more per skipped blind": (setUp) => {
      const player = setUp({ ...CHOOSING, deckCards: "2C" });
      Object.assign(player.run.anteState, { boss: "the-manacle", tags: { small: { tag: "d6" }, big: { tag: "d6" } } });
      expect(getChipsAndMult(player.act("skipBlind").act("skipBlind").act("selectBlind").play("2C"))).toEqual([7, 1.5]);
    },
  },
  "drivers-license": {
    "gives ×3 from 16 enhanced cards": (setUp) =>
      expect([15, 16].map((count) => setUp({ draw: "3C:gold ".repeat(count) }).play("2C").scored.mult)).toEqual([1, 3]),
  },
  bloodstone: {
    "gives ×1.5 for one heart in 2": (setUp) =>
      expect(runAroundChance(1 / 2, () => setUp().play(PAIR).scored.mult)).toEqual([3, 2]),
  },
  "ancient-joker": {
    "gives ×1.5 per scoring card of its suit": (setUp) =>
      expect(getChipsAndMult(setUp({ jokers: "ancient-joker:suit=H", hand: "KH KH KD" }).play("KH KH KD"))).toEqual([
        60, 6.75,
      ]),
    "marks any suit for the next round": (setUp) => {
      const marks = range(20).map(
        (seed) => setUp({ jokers: "ancient-joker:suit=H", seed }).win().act("cashOut").run.jokers[0].suit,
      );
      expect([...new Set(marks)].sort()).toEqual(["C", "D", "H", "S"]);
    },
  },
  "the-idol": {
    "gives ×2 per card of its rank and suit": (setUp) =>
      expect(
        getChipsAndMult(setUp({ jokers: "the-idol:rank=K:suit=H", hand: "KH KD QH QH" }).play("KH KD QH QH")),
      ).toEqual([60, 4]),
    "marks a card of the deck, never a stone": (setUp) =>
      expect(advanceToRound(setUp({ hand: "7D", draw: "2C:stone ".repeat(9) })).run.jokers[0]).toMatchObject({
        rank: "7",
        suit: "D",
      }),
  },

  "rough-gem": {
    "pays $1 per scoring diamond": (setUp) => expect(getMoney(setUp().play("KH KD 9D"))).toBe(5),
  },
  "business-card": {
    "pays $2 for one scoring face in 2": (setUp) =>
      expect(runAroundChance(1 / 2, () => getMoney(setUp().play("KH KD 8C 8S")))).toEqual([8, 4]),
  },
  "golden-ticket": {
    "pays $4 per scoring gold card": (setUp) =>
      expect(getMoney(setUp({ hand: "KH:gold KD 2C:gold" }).play("KH KD 2C"))).toBe(8),
  },
  "reserved-parking": {
    "pays $1 for one held face in 2": (setUp) =>
      expect(runAroundChance(1 / 2, () => getMoney(setUp().play("KH")))).toEqual([7, 4]),
  },
  "to-do-list": {
    "pays $4 for its hand, and not for one that contains it": (setUp) =>
      expect(getMoney(setUp({ jokers: "to-do-list:hand=pair" }).play("2C 2D").play("KH KD 8C 8S"))).toBe(8),
    "marks another known hand when the round ends": (setUp) => {
      const marks = range(50).map((seed) => setUp({ jokers: "to-do-list:hand=pair", seed }).win().run.jokers[0].hand);
      expect([...new Set(marks)].sort().join(" ")).toBe(
        "flush four-of-a-kind full-house high-card straight straight-flush three-of-a-kind two-pair",
      );
    },
  },
  matador: {
    "pays $8 for a veto, a debuffed scoring card or a halved hand": (setUp) =>
      expect(["the-psychic", "the-head", "the-flint"].map((boss) => getMoney(setUp({ boss }).play(PAIR)))).toEqual([
        12, 12, 12,
      ]),
    "pays when a level or the money is taken": (setUp) => {
      expect(getMoney(setUp({ boss: "the-arm", levels: { pair: 2 } }).play(PAIR))).toBe(12);
      expect(getMoney(setUp({ boss: "the-ox" }).play("2C"))).toBe(8);
    },
    "pays nothing when the boss isn't set off": (setUp) =>
      expect(["the-club", "the-arm", "the-wall"].map((boss) => getMoney(setUp({ boss }).play("KH KD 2C")))).toEqual([
        4, 4, 4,
      ]),
  },
  "faceless-joker": {
    "pays $5 for three faces in one discard": (setUp) =>
      expect(["KH KD AS", "KH KD JS"].map((cards) => getMoney(setUp().discard(cards)))).toEqual([4, 9]),
  },
  "mail-in-rebate": {
    "pays $5 per discarded card of its rank that isn't debuffed": (setUp) =>
      expect(
        [undefined, "the-head"].map((boss) =>
          getMoney(setUp({ jokers: "mail-in-rebate:rank=K", boss }).discard("KH KD QC")),
        ),
      ).toEqual([14, 9]),
    "marks a rank of the deck for the next round": (setUp) =>
      expect(advanceToRound(setUp({ jokers: "mail-in-rebate:rank=K", hand: "7D", draw: "" })).run.jokers[0].rank).toBe(
        "7",
      ),
  },
  "golden-joker": {
    "pays $4 at the cash-out": (setUp) => expect(getPayouts(setUp().win()).joker).toBe(4),
  },
  "delayed-gratification": {
    "pays $2 per discard if none was used": (setUp) =>
      expect([setUp(), setUp().discard("2C")].map((player) => getPayouts(player.win()).joker)).toEqual([8, undefined]),
  },
  "cloud-9": {
    "pays $1 per nine in the deck, stones excepted": (setUp) =>
      expect(getPayouts(setUp({ hand: "9D 9C", draw: "9H 9S:stone 8S" }).win("9D")).joker).toBe(3),
  },
  satellite: {
    "pays $1 per different planet used": (setUp) =>
      expect(
        getPayouts(
          setUp({ consumables: "mars mars venus the-hermit" })
            .use("mars")
            .use("mars")
            .use("venus")
            .use("the-hermit")
            .win(),
        ).joker,
      ).toBe(2),
  },
};
