import { FACES } from "../../../../cards/faces.ts";
import { at, countWhere } from "../../../../lists.ts";
import { hasRank, isFaceCard } from "../../cards.ts";
import type { Play, RunContext } from "../../context.ts";
import { getRevealedHands } from "../../hand-records.ts";
import { type ConsumableKind, SEAL_IDS } from "../../ids.ts";
import type { Joker } from "../../pieces.ts";
import { hasFix } from "../../revisions.ts";
import type { Random } from "../../run.ts";
import { pickMarkedCard } from "./card-bonuses.ts";
import { defineCommon, defineLegendary, defineRare, defineUncommon, type JokerParts } from "./define.ts";

function defineConditionalCreator(kind: ConsumableKind, test: (play: Play) => boolean): JokerParts {
  return { scoring: { main: (play) => test(play) && play.game.createConsumable(kind) } };
}

function markAnotherHand(game: RunContext, self: Joker, random: Random): void {
  self.hand = random.pick(getRevealedHands(game.run.hands).filter((hand) => hand !== self.hand));
}

const isFirstPlayOfOneCard = (play: Play): boolean => play.isFirst && play.cards.length === 1;

/** Jokers that create cards, items, levels or money, and add no score. */
export const CREATORS = {
  "8-ball": defineCommon(5, { oneIn: 4 }, (n) => ({
    scoring: {
      scored: ({ game }, _self, card) =>
        hasRank(card, ["8"]) && game.rollChance(n.oneIn) && game.createConsumable("tarot"),
    },
  })),
  superposition: defineCommon(4, {}, () =>
    defineConditionalCreator(
      "tarot",
      (play) => play.has("straight") && play.scoring.some((card) => hasRank(card, ["A"])),
    ),
  ),
  seance: defineUncommon(6, {}, () => defineConditionalCreator("spectral", (play) => play.has("straight-flush"))),
  vagabond: defineRare(8, { money: 4 }, (n) =>
    defineConditionalCreator(
      "tarot",
      ({ game: { run }, moneyAtPlay }) => (hasFix(run, "moneyReadAtPlay") ? moneyAtPlay : run.money) <= n.money,
    ),
  ),
  cartomancer: defineUncommon(6, {}, () => ({ scoring: { select: (game) => game.createConsumable("tarot") } })),
  hallucination: defineCommon(4, { oneIn: 2 }, (n) => ({
    scoring: { packOpened: (game) => game.rollChance(n.oneIn) && game.createConsumable("tarot") },
  })),
  "sixth-sense": defineUncommon(6, {}, () => ({
    growth: {
      destroy(play) {
        const [card] = play.live;
        if (!card || !isFirstPlayOfOneCard(play) || !hasRank(card, ["6"])) return;
        play.game.destroyCard(card);
        play.game.createConsumable("spectral");
      },
    },
  })),
  perkeo: defineLegendary(20, {}, () => ({
    scoring: {
      leaveShop(game) {
        const { consumables } = game.run;
        if (consumables.length > 0) game.gainConsumable({ ...game.random.pick(consumables), edition: "negative" });
      },
    },
  })),
  "riff-raff": defineCommon(6, { count: 2 }, (n) => ({
    scoring: {
      select(game) {
        for (let createdCount = 0; createdCount < n.count; createdCount++) game.createJoker("common");
      },
    },
  })),

  "marble-joker": defineUncommon(6, {}, () => ({
    scoring: { select: (game) => game.addCard({ card: game.random.pick(FACES), enhancement: "stone" }, "deck") },
  })),
  certificate: defineUncommon(6, {}, () => ({
    scoring: {
      deal: (game) => game.addCard({ card: game.random.pick(FACES), seal: game.random.pick(SEAL_IDS) }, "hand"),
    },
  })),
  dna: defineRare(8, {}, () => ({
    scoring: { before: (play) => isFirstPlayOfOneCard(play) && play.game.addCard(at(play.cards, 0), "hand") },
  })),
  "midas-mask": defineUncommon(7, {}, () => ({
    growth: {
      before({ game, live }) {
        for (const card of live) if (isFaceCard(card, game.rules)) game.changeCard(card, { enhancement: "gold" });
      },
    },
  })),

  "space-joker": defineUncommon(5, { oneIn: 4, levels: 1 }, (n) => ({
    scoring: { before: ({ game, hand }) => game.rollChance(n.oneIn) && game.levelUp(hand, n.levels) },
  })),
  "burnt-joker": defineRare(8, { levels: 1 }, (n) => ({
    scoring: {
      discard: (game, _self, { play, isFirst, by }) => isFirst && by === "player" && game.levelUp(play.hand, n.levels),
    },
  })),
  burglar: defineUncommon(6, { plays: 3 }, (n) => ({
    scoring: {
      select(game) {
        game.run.playerState.playsLeft += n.plays;
        game.run.playerState.discardsLeft = 0;
        game.run.blindState.noDiscards = true;
        game.recordEffect({ kind: "plays", amount: n.plays });
      },
    },
  })),

  "to-do-list": defineCommon(4, { money: 4 }, (n) => ({
    made: markAnotherHand,
    scoring: { before: ({ game, hand }, self) => hand === self.hand && game.addMoney(n.money) },
    growth: { end: (game, self) => markAnotherHand(game, self, game.random) },
  })),
  matador: defineUncommon(7, { money: 8 }, (n) => ({
    spoilsDuels: true,
    scoring: {
      main: (play) => play.triggeredBoss && play.game.addMoney(n.money),
      vetoed: ({ game }) => game.addMoney(n.money),
    },
  })),
  "faceless-joker": defineCommon(4, { money: 5, cards: 3 }, (n) => ({
    scoring: {
      discard: (game, _self, { live }) =>
        countWhere(live, (card) => isFaceCard(card, game.rules)) >= n.cards && game.addMoney(n.money),
    },
  })),
  "mail-in-rebate": defineCommon(4, { money: 5 }, (n) => ({
    mark: (game, random) => ({ rank: pickMarkedCard(game, random).rank }),
    scoring: {
      discard: (game, self, { live }) =>
        game.addMoney(n.money * countWhere(live, (card) => hasRank(card, [self.rank]))),
    },
  })),
  "trading-card": defineUncommon(6, { money: 3 }, (n) => ({
    growth: {
      discard(game, _self, { play, isFirst }) {
        if (!isFirst || play.cards.length !== 1) return;
        game.destroyCard(at(play.cards, 0));
        game.addMoney(n.money);
      },
    },
  })),
};
