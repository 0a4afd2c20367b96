import { at } from "../../lists.ts";
import type { Rules } from "./base-rules.ts";
import { toPlayingCard } from "./cards.ts";
import { getEnhancementDefinition } from "./catalogue/modifiers.ts";
import {
  copyCard,
  copyCashOut,
  copyConsumable,
  copyJoker,
  copyPack,
  copyShopItem,
  copyTag,
  copyTally,
} from "./copies.ts";
import { RunEditor } from "./effects/run-editor.ts";
import { hasDuels } from "./flow/targets.ts";
import { ENHANCEMENT_IDS } from "./ids.ts";
import type { Card, Joker } from "./pieces.ts";
import type { Random, RandomSource, Run } from "./run.ts";
import type { BlindRunView, HandCard, RunView, SeatView } from "./view.ts";

export function hasRun(view: BlindRunView): view is SeatView {
  return view.run !== null && view.playerState !== null;
}

/** Returns the median of every draw, so a roll succeeds only if its probability exceeds 50%. */
export const MEDIAN_RANDOM: Random = {
  int: (bound) => Math.floor(bound / 2),
  fraction: () => 0.5,
  pick: (items) => at(items, Math.floor(items.length / 2)),
  shuffled: (items) => [...items],
};
export const MEDIAN_RANDOM_SOURCE: RandomSource = { stream: () => MEDIAN_RANDOM, forRound: () => MEDIAN_RANDOM };

const BLANK = ENHANCEMENT_IDS.find((enhancement) => getEnhancementDefinition({ enhancement })?.blank);

/** Replaces a face-down `card` with a placeholder that has no rank, suit or effect. */
function toKnownCard(card: HandCard): Card & { standIn?: true } {
  return card.card === null
    ? { id: card.id, card: "2C", enhancement: BLANK, debuffed: true, faceDown: true, standIn: true }
    : { ...card };
}

/** Fills the face-down slots from `faceDownJokers`, whose true order is unknown. */
function getKnownJokers({ jokers, faceDownJokers = [] }: RunView): Joker[] {
  let next = 0;
  return jokers.map((slot) =>
    slot.joker === null ? { ...at(faceDownJokers, next++), id: slot.id, faceDown: true } : { ...slot },
  );
}

/** Builds a temporary run from the view. Mutating it does not affect the view. */
function createScratchRun({ phase, playerState, blindState, run }: SeatView): Run {
  return {
    revision: run.revision,
    challenge: run.challenge,
    preset: run.preset,
    deck: run.deck,
    stake: run.stake,
    phase,
    playerState: {
      hand: playerState.hand.map(toKnownCard),
      // It is unknown which unseen cards are in hand. Putting the excess in `spent` keeps both pile and deck sizes
      // correct.
      drawPile: run.unseen.slice(0, playerState.deckCount),
      spent: [...run.spent, ...run.unseen.slice(playerState.deckCount)],
      playsLeft: playerState.playsLeft,
      discardsLeft: playerState.discardsLeft,
      currentActionScore: playerState.currentActionScore,
    },
    blindState: { ...blindState, handsPlayed: [...blindState.handsPlayed] },
    favouriteHand: run.favouriteHand,
    money: run.money,
    jokers: getKnownJokers(run),
    consumables: [...run.consumables],
    vouchers: run.vouchers,
    tags: [...run.tags],
    hands: { ...run.hands },
    handSizeChange: run.handSizeChange,
    extinct: [],
    anteState: { tags: {}, skipped: [], bossRerolls: 0 },
    bossesSeen: {},
    sort: run.sort,
    streams: {},
    tally: { ...run.tally },
    // Real ids are positive, so ids allocated here can't collide with them.
    nextId: -1_000_000,
  };
}

export function createEditorFromView(view: SeatView, rules?: Rules): RunEditor {
  return new RunEditor(createScratchRun(view), MEDIAN_RANDOM_SOURCE, rules);
}

/** Rebuilds a run from `view`, with unseen cards and face-down jokers shuffled by `random`. */
export function createRunFromView(view: SeatView, random: Pick<Random, "shuffled">): Run {
  const { playerState, run, versus } = view;
  const drawPile = random.shuffled(run.unseen).map(toPlayingCard);
  const hiddenCards = drawPile.splice(playerState.deckCount);
  const hiddenJokers = random.shuffled(run.faceDownJokers ?? []);
  const { shop } = run;
  return {
    ...createScratchRun(view),
    seed: run.seed,
    format: versus?.format,
    duels: hasDuels(versus?.format),
    playerState: {
      hand: playerState.hand.map((card) =>
        card.card === null ? { ...at(hiddenCards.splice(0, 1), 0), id: card.id, faceDown: true } : copyCard(card),
      ),
      drawPile,
      spent: run.spent.map(toPlayingCard),
      playsLeft: playerState.playsLeft,
      discardsLeft: playerState.discardsLeft,
      currentActionScore: playerState.currentActionScore,
    },
    anteState: {
      boss: run.blinds.find(({ boss }) => boss)?.boss,
      tags: Object.fromEntries(run.blinds.flatMap(({ blindType, tag }) => (tag ? [[blindType, copyTag(tag)]] : []))),
      skipped: run.blinds.filter(({ status }) => status === "skipped").map(({ blindType }) => blindType),
      bossRerolls: run.bossRerolls,
    },
    jokers: getKnownJokers({ ...run, faceDownJokers: hiddenJokers }).map(copyJoker),
    consumables: run.consumables.map(copyConsumable),
    vouchers: [...run.vouchers],
    tally: copyTally(run.tally),
    nextId: run.nextId,
    lastHand: run.lastHand,
    story: run.story && [...run.story],
    won: run.won,
    cashOut: run.cashOut && copyCashOut(run.cashOut),
    shop: shop && {
      wares: shop.wares.map(copyShopItem),
      paidRerolls: shop.paidRerolls,
      freeRerollsUsed: shop.freeRerollsUsed,
      rerollFrom: shop.rerollFrom,
    },
    pack: run.pack && copyPack(run.pack),
  };
}
