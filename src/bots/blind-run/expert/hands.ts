import {
  type BlindRunAction,
  BOSSES,
  type HandCard,
  MAX_SELECTION,
  type SeatView,
} from "../../../engine/blind-run/rules/index.ts";
import { at } from "../../../engine/lists.ts";
import { getIds, sortDescending } from "../cards.ts";
import { type Move, type Play, Turn } from "../round.ts";
import { ExpertTactics, withCanonicalOrder } from "./tactics.ts";
import type { ExpertWeights } from "./weights.ts";

type Choice = Pick<Move, "type" | "cards">;

const WINNERS_WEIGHED = 10;
const EXTRAS_WEIGHED = 8;
/** The minimum gain in dollars for delaying a certain win. */
const MIN_DELAY_GAIN = 0.3;
/** A certain win is delayed only if this fraction of its score still wins. */
const SAFETY = 0.85;
/** Remaining discards are spent if having none multiplies the score by at least this factor. */
const MIN_NO_DISCARD_FACTOR = 1.2;

/** One in-round decision of the expert. */
export class ExpertTurn {
  readonly tactics: ExpertTactics;
  readonly turn: Turn;
  /** Best first. */
  readonly plays: readonly Play[];
  readonly need: number;
  readonly view: SeatView;

  constructor(view: SeatView, weights: ExpertWeights) {
    this.view = withCanonicalOrder(view);
    this.tactics = new ExpertTactics(this.view, weights);
    this.turn = new Turn(this.view, this.tactics);
    this.plays = this.turn.findPlays([]);
    this.tactics.referencePlay = at(this.plays, 0).cards;
    this.need = this.turn.getPointsNeeded(at(this.plays, 0));
  }

  /** Whether no boss, face-down joker or rival can invalidate a winning hand that is held back. */
  get #isPredictable(): boolean {
    const { blindState, run } = this.view;
    if (blindState.duel || run.faceDownJokers) return false;
    if (!blindState.boss || blindState.bossOff) return true;
    const { onPlay, vetoes, before, afterPlay, settled } = BOSSES[blindState.boss];
    return !(onPlay ?? vetoes ?? before ?? afterPlay ?? settled);
  }

  /** Returns the most profitable play or discard of other cards that keeps `winner` safe, if any. */
  #findExtraMove(winner: Play): Choice | undefined {
    const { tactics, turn, need } = this;
    const { playsLeft, discardsLeft, deckCount, hand } = this.view.playerState;
    if (!this.#isPredictable || deckCount < 2 * MAX_SELECTION) return undefined;
    tactics.referencePlay = winner.cards;
    const holding = hand.filter((card) => card.card !== null && tactics.isForHolding(card));
    const keep = [...winner.cards, ...holding];
    const spare = turn.getSpareCards(keep);
    if (spare.length === 0) return undefined;
    const discards = discardsLeft > 0 ? [spare.slice(0, MAX_SELECTION), ...spare.map((card) => [card])] : [];
    const played =
      playsLeft > 1
        ? [
            ...turn
              .findPlays(keep)
              .slice(0, EXTRAS_WEIGHED)
              .map(({ cards }) => cards),
            spare.slice(0, 4),
            spare.slice(0, 1),
          ]
        : [];
    const choices = [
      ...discards.map((cards): Choice => ({ type: "discard", cards })),
      ...played
        .filter((cards) => tactics.estimate(cards, hand).score < need * SAFETY)
        .map((cards): Choice => ({ type: "play", cards })),
    ];
    const getGain = ({ type, cards }: Choice): number =>
      tactics.getLastingGain(type, cards) - (type === "play" ? tactics.rules.moneyPerPlay * 1.2 : 0);
    const [best] = sortDescending(choices, getGain);
    if (!best || getGain(best) < MIN_DELAY_GAIN) return undefined;
    const effects = tactics.simulateMove(best.type, best.cards);
    const after = tactics.scoreAfter(effects, "never", ({ playerState }) => {
      if (best.type === "discard") playerState.discardsLeft--;
    });
    // Future draws are unknown, so score `winner` without any newly held cards.
    const alone = tactics.tryPlay(
      winner.cards,
      [...winner.cards, ...hand.filter((card) => !winner.cards.includes(card) && !best.cards.includes(card))],
      "never",
    );
    const isSafe = effects.lostJokers === 0 && Math.min(after, alone.score) * SAFETY >= need;
    return isSafe && (playsLeft > 2 || best.type === "discard" || after > 3 * need) ? best : undefined;
  }

  #shouldSpendDiscards(): boolean {
    const { run, playerState } = this.view;
    if (playerState.discardsLeft === 0) return false;
    const values = run.jokers.map((slot) => (slot.joker === null ? undefined : slot.value));
    const without = this.tactics.scoreAfter({ values, hands: run.hands }, "even", (scratch) => {
      scratch.playerState.discardsLeft = 0;
    });
    return without > MIN_NO_DISCARD_FACTOR * at(this.plays, 0).score;
  }

  choose(): Choice {
    const { tactics, plays, need } = this;
    const { hand, deckCount, playsLeft, discardsLeft } = this.view.playerState;
    const best = at(plays, 0);
    const likely = plays.filter(({ score }) => score >= need).slice(0, WINNERS_WEIGHED);
    const sure = likely.filter(({ cards }) => tactics.tryPlay(cards, hand, "never").score >= need);
    const [winner] = sortDescending(sure, ({ cards }) => tactics.getLastingGain("play", cards));
    if (winner) return this.#findExtraMove(winner) ?? { type: "play", cards: winner.cards };
    if (deckCount === 0 || (likely.length > 0 && playsLeft > 1)) return { type: "play", cards: best.cards };
    const { moves } = this.turn.evaluateMoves(need);
    const first = at(moves, 0);
    // With a fixed `refill`, discarding one card increases the hand size.
    const grows = tactics.rules.refill !== undefined && discardsLeft > 0;
    if (!grows && (first.type === "discard" || !this.#shouldSpendDiscards())) return first;
    const discardable = first.type === "discard" ? first.cards : this.turn.getSpareCards(first.cards);
    const locked = hand.filter(({ id }) => id === this.view.blindState.lockedCard);
    const spare = [...new Set([...locked, ...discardable])].slice(0, grows ? 1 : MAX_SELECTION);
    return spare.length > 0 ? { type: "discard", cards: spare } : first;
  }

  /** Returns the hand order in which `cards` score most, trying each card first and then each card last. */
  findBestOrder(cards: readonly HandCard[]): HandCard[] {
    let order = this.view.playerState.hand;
    for (const moved of [
      (card: HandCard, rest: HandCard[]) => [card, ...rest],
      (card: HandCard, rest: HandCard[]) => [...rest, card],
    ]) {
      const tries = [
        order,
        ...cards.map((card) =>
          moved(
            card,
            order.filter((other) => other !== card),
          ),
        ),
      ];
      order = at(
        sortDescending(tries, (hand) => this.tactics.estimate(cards, hand).score),
        0,
      );
    }
    return order;
  }
}

/** Moves face-down jokers that multiplied in the last hand's trace to the end. */
function orderFaceDown({ run, blindState }: SeatView): BlindRunAction | undefined {
  if (!run.faceDownJokers || run.lastHand?.round !== blindState.round) return undefined;
  const multiplying = run.lastHand.trace.flatMap(({ source, effect }) =>
    source.kind === "joker" && effect.kind === "xmult" ? source.id : [],
  );
  const ids = getIds(run.jokers);
  const jokers = sortDescending(ids, (id) => (multiplying.includes(id) ? 0 : 1));
  return jokers.every((id, index) => id === ids[index]) ? undefined : { type: "orderJokers", jokers };
}

export function choosePlayOrDiscard(view: SeatView, weights: ExpertWeights): BlindRunAction {
  const reordering = orderFaceDown(view);
  if (reordering) return reordering;
  const turn = new ExpertTurn(view, weights);
  const { type, cards } = turn.choose();
  if (type === "play" && cards.length > 1) {
    const scoreInOrder = (hand: readonly HandCard[]): number => turn.tactics.estimate(cards, hand).score;
    const order = turn.findBestOrder(cards);
    const currentScore = scoreInOrder(view.playerState.hand);
    if (scoreInOrder(order) > currentScore && currentScore < 2 * turn.need)
      return { type: "orderHand", cards: getIds(order) };
  }
  return { type, cards: getIds(cards) };
}
