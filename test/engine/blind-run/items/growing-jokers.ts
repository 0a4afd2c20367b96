import { expect } from "vitest";
import {
  advanceToRound,
  CHOOSING,
  DEALT,
  formatHand,
  getChipsAndMult,
  getMoney,
  getPayouts,
  getStoredValue,
  PAIR,
  runAroundChance,
  SHOPPING,
  STRAIGHT,
  TWO_PAIR,
} from "./helpers.ts";

const getSellPrices = ({ view: { run } }) => [...run.jokers, ...run.consumables].map(({ sellPrice }) => sellPrice);
const scoreFirstHand = (player) => getChipsAndMult(player.act("leaveShop").act("selectBlind").play("2C"));
const ONE_CARD_DECK = { ...SHOPPING, deckCards: "2C" };

export const GROWING_JOKERS = {
  runner: {
    "gains 15 chips for a straight, in time to score them": (setUp) =>
      expect(getChipsAndMult(setUp().play(STRAIGHT))).toEqual([65, 4]),
    "keeps its chips for other hands": (setUp) =>
      expect(getChipsAndMult(setUp().play(STRAIGHT).play(PAIR))).toEqual([45, 2]),
  },
  "square-joker": {
    "gains 4 chips for four cards, scoring or not": (setUp) =>
      expect(getChipsAndMult(setUp().play("AS 9D 4C 2C"))).toEqual([20, 1]),
    "gains nothing for three or five": (setUp) =>
      expect(getStoredValue(setUp().play(STRAIGHT).play("AS KH KD"))).toBe(0),
  },
  "spare-trousers": {
    "gains 2 mult for two pair, and not for one": (setUp) =>
      expect(getChipsAndMult(setUp().play(TWO_PAIR).play("2C 2D"))).toEqual([14, 4]),
    "finds two pair in a full house": (setUp) =>
      expect(getStoredValue(setUp({ hand: "2C 2D 2H 3C 3D" }).play("2C 2D 2H 3C 3D"))).toBe(2),
  },
  "ride-the-bus": {
    "gains 1 mult a hand, even past a face that doesn't score": (setUp) =>
      expect(getChipsAndMult(setUp().play("2C").play("AS KH"))).toEqual([16, 3]),
    "starts again when a face scores": (setUp) =>
      expect(getChipsAndMult(setUp().play("2C").play("KH"))).toEqual([15, 1]),
    "isn't stopped by a debuffed face": (setUp) =>
      expect(getStoredValue(setUp({ boss: "the-plant" }).play("KH"))).toBe(1),
  },
  "green-joker": {
    "gains 1 mult a hand and loses 1 a discard": (setUp) =>
      expect(getChipsAndMult(setUp().play("AS").play("9D").discard(PAIR).play("2C"))).toEqual([7, 3]),
    "never falls below 0": (setUp) => expect(getStoredValue(setUp().discard("2C"))).toBe(0),
  },
  obelisk: {
    "gains ×0.2 while another hand leads or ties": (setUp) =>
      expect(
        getChipsAndMult(
          setUp({ played: { pair: 2 } })
            .play("AS")
            .play("2C"),
        ),
      ).toEqual([7, 1.4]),
    "starts again when the hand takes the lead": (setUp) =>
      expect(
        getChipsAndMult(
          setUp({ played: { pair: 1 } })
            .play("AS")
            .play("2C"),
        ),
      ).toEqual([7, 1]),
  },
  vampire: {
    "strips scoring cards before they score, for ×0.1 each": (setUp) => {
      const player = setUp({ hand: "KH:mult KD:bonus 2C:gold", draw: "" }).play("KH KD 2C");
      expect(getChipsAndMult(player)).toEqual([30, 2.4]);
      expect(player.deck.map(({ enhancement }) => enhancement)).toEqual([undefined, undefined, "gold"]);
    },
    "leaves a debuffed card alone": (setUp) =>
      expect(getStoredValue(setUp({ boss: "the-head", hand: "KH:mult" }).play("KH"))).toBe(1),
  },
  "wee-joker": {
    "gains 8 chips for each trigger of a 2": (setUp) =>
      expect(getChipsAndMult(setUp({ hand: "2C:red-seal 2D 3S" }).play("2C 2D 3S"))).toEqual([40, 2]),
  },
  "lucky-cat": {
    "gains ×0.25 when a lucky card wins its mult": (setUp) =>
      expect(runAroundChance(1 / 5, () => getChipsAndMult(setUp({ hand: "2C:lucky" }).play("2C")))).toEqual([
        [7, 26.25],
        [7, 1],
      ]),
    "gains once for both rolls, and not for the next card": (setUp) =>
      expect(runAroundChance(1 / 15, () => getStoredValue(setUp({ hand: "2C:lucky 2D" }).play("2C 2D")))).toEqual([
        1.25, 1.25,
      ]),
  },
  "ceremonial-dagger": {
    "destroys its right neighbour for twice the sell price in mult": (setUp) => {
      const player = setUp({ jokers: "egg ceremonial-dagger baron splash" }).play("2C");
      expect([player.jokers, getChipsAndMult(player)]).toEqual([
        ["egg", "ceremonial-dagger", "splash"],
        [7, 9],
      ]);
    },
    "spares an eternal neighbour": (setUp) =>
      expect(getStoredValue(setUp({ jokers: "ceremonial-dagger baron:eternal egg" }))).toBe(0),
    "strikes before its victim can act": (setUp) =>
      expect(setUp({ jokers: "ceremonial-dagger cartomancer" }).consumables).toEqual([]),
    "doesn't strike at a skipped blind": (setUp) =>
      expect(getStoredValue(setUp({ ...CHOOSING, jokers: "ceremonial-dagger baron" }).act("skipBlind"))).toBe(0),
  },
  madness: {
    "gains ×0.5 at a small blind and destroys a joker that isn't eternal": (setUp) => {
      const player = setUp({ jokers: "egg:eternal madness baron" }).play("2C");
      expect([player.jokers, getChipsAndMult(player)]).toEqual([
        ["egg", "madness"],
        [7, 1.5],
      ]);
    },
    "grows at a big blind with nobody to destroy": (setUp) => expect(getStoredValue(setUp({ blind: "big" }))).toBe(1.5),
    "rests at a boss": (setUp) => {
      const player = setUp({ blind: "boss", jokers: "madness baron" });
      expect([player.jokers, getStoredValue(player)]).toEqual([["madness", "baron"], 1]);
    },
  },
  castle: {
    "gains 3 chips per discarded card of its suit, wild ones too": (setUp) =>
      expect(
        getChipsAndMult(
          setUp({ jokers: "castle:suit=H", hand: "KH 3H 4S:wild 5D 2C" }).discard("KH 3H 4S 5D").play("2C"),
        ),
      ).toEqual([16, 1]),
    "marks a suit of the deck for the next round": (setUp) =>
      expect(advanceToRound(setUp({ jokers: "castle:suit=H", hand: "2C", draw: "" })).run.jokers[0].suit).toBe("C"),
  },
  constellation: {
    "gains ×0.1 for a planet, and not for a tarot": (setUp) =>
      expect(
        getChipsAndMult(setUp({ consumables: "mars the-hermit" }).use("mars").use("the-hermit").play("2C")),
      ).toEqual([7, 1.1]),
  },
  "red-card": {
    "gains 3 mult for a skipped pack": (setUp) =>
      expect(
        scoreFirstHand(
          setUp({ ...ONE_CARD_DECK, wares: "celestial/normal" })
            .buy("celestial/normal")
            .act("skipPack"),
        ),
      ).toEqual([7, 4]),
    "gains nothing from a pack that is used up": (setUp) => {
      const player = setUp({ ...SHOPPING, wares: "celestial/normal" }).buy("celestial/normal");
      expect(getStoredValue(player.pick(player.offers[0].consumable))).toBe(0);
    },
  },
  "flash-card": {
    "gains 2 mult a reroll": (setUp) =>
      expect(scoreFirstHand(setUp(ONE_CARD_DECK).act("reroll").act("reroll"))).toEqual([7, 5]),
  },
  hologram: {
    "gains ×0.25 for each card that is made": (setUp) =>
      expect(getChipsAndMult(setUp({ consumables: "cryptid" }).use("cryptid", "AS").play("2C"))).toEqual([7, 1.5]),
    "gains for a card that is bought": (setUp) =>
      expect(getStoredValue(setUp({ ...SHOPPING, wares: "KH" }).buy("KH"))).toBe(1.25),
  },
  "glass-joker": {
    "gains ×0.75 when a glass card breaks": (setUp) =>
      expect(
        runAroundChance(1 / 4, () => getChipsAndMult(setUp({ hand: "KH:glass 2C" }).play("KH").play("2C"))),
      ).toEqual([
        [7, 1.75],
        [7, 1],
      ]),
    "gains when one is destroyed in another way": (setUp) =>
      expect(
        getStoredValue(setUp({ hand: "KH:glass 3S 2C", consumables: "the-hanged-man" }).use("the-hanged-man", "KH 3S")),
      ).toBe(1.75),
  },
  canio: {
    "gains ×1 for a destroyed face, and no other card": (setUp) =>
      expect(
        getChipsAndMult(setUp({ consumables: "the-hanged-man" }).use("the-hanged-man", "KH AS").play("2C")),
      ).toEqual([7, 2]),
  },
  yorick: {
    "gains ×1 at the 23rd discarded card, and carries the rest over": (setUp) => {
      const player = setUp({ jokers: "yorick:count=17" }).discard(STRAIGHT);
      expect(getStoredValue(player)).toBe(1);
      expect(getChipsAndMult(player.discard(PAIR).play("2D"))).toEqual([7, 2]);
      expect(player.run.jokers[0].count).toBe(1);
    },
  },
  campfire: {
    "gains ×0.25 for each joker or consumable sold": (setUp) =>
      expect(
        getChipsAndMult(setUp({ jokers: "campfire egg", consumables: "mars" }).sell("egg").sell("mars").play("2C")),
      ).toEqual([7, 1.5]),
    "goes out when a boss is beaten, and at no other blind": (setUp) =>
      expect(
        ["big", "boss"].map((blind) => getStoredValue(setUp({ jokers: "campfire:value=2", blind }).win())),
      ).toEqual([2, 1]),
    "burns on when a boss is only survived": (setUp) =>
      expect(
        getStoredValue(setUp({ jokers: "campfire:value=2 mr-bones", blind: "boss", plays: 1, target: 20 }).play("2C")),
      ).toBe(2),
  },
  "hit-the-road": {
    "gains ×0.5 per discarded jack, until the round ends": (setUp) => {
      const player = setUp({ hand: "JS JH QC 2C" }).discard("JS JH QC");
      expect([getChipsAndMult(player.play("2C")), getStoredValue(player.win())]).toEqual([[7, 2], 1]);
    },
  },
  rocket: {
    "pays $1, and $2 more from the boss that it sees beaten": (setUp) =>
      expect(["big", "boss"].map((blind) => getPayouts(setUp({ blind }).win()).joker)).toEqual([1, 3]),
    "doesn't rise when a boss is only survived": (setUp) =>
      expect(
        getPayouts(setUp({ jokers: "rocket mr-bones", blind: "boss", plays: 1, target: 20 }).play("2C")).joker,
      ).toBe(1),
  },
  egg: {
    "sells for $3 more after each round": (setUp) => expect(getMoney(setUp({ money: 0 }).win().sell("egg"))).toBe(5),
  },
  "gift-card": {
    "adds $1 to the sell price of every joker and consumable": (setUp) =>
      expect(getSellPrices(setUp({ jokers: "gift-card baron", consumables: "hex" }).win())).toEqual([4, 5, 3]),
  },
  hiker: {
    "gives a card 5 chips for good, counted from its next trigger": (setUp) => {
      const player = setUp({ hand: "2C:red-seal", draw: "" });
      expect(getChipsAndMult(player.win("2C"))).toEqual([14, 1]);
      expect(formatHand(player.act("cashOut").act("leaveShop").act("selectBlind"))).toBe("2C:red-seal:chips=10");
    },
  },
  "loyalty-card": {
    "gives ×4 on every sixth hand": (setUp) => {
      const player = setUp({ ...DEALT, deckCards: "2C:stone ".repeat(20), plays: 13 });
      const mults = Array.from({ length: 12 }, () => player.play("2C").scored.mult);
      expect(mults).toEqual([1, 1, 1, 1, 1, 4, 1, 1, 1, 1, 1, 4]);
    },
  },
};
