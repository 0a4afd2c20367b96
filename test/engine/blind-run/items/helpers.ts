import { vi } from "vitest";
import { CONSUMABLES, JOKERS } from "../../../../src/engine/blind-run/rules/index.ts";
import { Stream } from "../../../../src/engine/random.ts";
import { createPosition } from "../helpers.ts";

/** Larger than the hand size, so that several plays can follow each other without a draw. */
const WIDE_HAND = "AS KH KD QC JS TH 9D 8C 8S 6H 5D 4C 3S 2C 2D";
/** Alone, these score 50 × 4, 56 × 2 and 30 × 2. */
export const STRAIGHT = "6H 5D 4C 3S 2C";
export const TWO_PAIR = "KH KD 8C 8S";
export const PAIR = "KH KD";

/** Position overrides: keep the dealt hand, or start in another phase. */
export const DEALT = { hand: undefined };
export const CHOOSING = { phase: "choose-blind" };
export const SHOPPING = { phase: "shop", money: 50 };

/** Builds a round with `WIDE_HAND`, $4, 4 plays and 4 discards, unless `input` overrides them. */
export const createRun = (input) => createPosition({ hand: WIDE_HAND, ...input });

export const getChipsAndMult = ({ scored }) => [scored.chips, scored.mult];
export const getMoney = ({ run }) => run.money;
export const getStoredValue = ({ run }) => run.jokers.find(({ value }) => value !== undefined).value;
export const getLevel = ({ run }, hand) => run.hands[hand]?.level ?? 1;
export const getKind = (ware) => CONSUMABLES[ware.consumable]?.kind ?? ware.kind;
export const getConsumableKinds = ({ run }) => run.consumables.map(getKind);
export const getRarities = ({ jokers }) => jokers.map((id) => JOKERS[id].rarity);
export const getTags = ({ run }) => run.tags.map(({ tag }) => tag);
export const getPrices = ({ view }) => view.run.shop.wares.map(({ price }) => price);
export const getRerollPrice = ({ view }) => view.run.shop.rerollPrice;
export const getTarget = ({ view }) => view.blindState.targetScore;
/** Returns the hand length, `playsLeft` and `discardsLeft`. */
export const getHandLimits = ({ view: { playerState: state } }) => [
  state.hand.length,
  state.playsLeft,
  state.discardsLeft,
];
/** Returns the cash-out amounts by line kind. */
export const getPayouts = ({ run }) => Object.fromEntries(run.cashOut.lines.map(({ kind, amount }) => [kind, amount]));

const formatCard = ({ card, enhancement, edition, seal, chips }) =>
  [card, enhancement, edition, seal && `${seal}-seal`, chips && `chips=${chips}`].filter(Boolean).join(":");
/** Formats the hand in position notation. */
export const formatHand = ({ run }) => run.playerState.hand.map(formatCard).join(" ");
/** Returns the faces of the hand cards that have `flag`. */
export const getFlaggedFaces = ({ run }, flag) => run.playerState.hand.flatMap((card) => (card[flag] ? card.card : []));

export const advanceToShop = (player) => player.win().act("cashOut");
export const advanceToRound = (player) => advanceToShop(player).act("leaveShop").act("selectBlind");
export const buyInShop = (ware, input) => createRun({ ...SHOPPING, wares: ware, ...input }).buy(ware);

/** Returns the result of `act` with `Stream.fraction` mocked to return `roll`. */
export function withRoll(roll, act) {
  const rolls = vi.spyOn(Stream.prototype, "fraction").mockReturnValue(roll);
  try {
    return act();
  } finally {
    rolls.mockRestore();
  }
}

/** Returns the results of `act` for rolls just below and just above `chance`, which also verifies the probability. */
export const runAroundChance = (chance, act) => [withRoll(chance - 1e-9, act), withRoll(chance + 1e-9, act)];
