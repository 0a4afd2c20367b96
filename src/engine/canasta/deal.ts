import type { Seat } from "../game.ts";
import { at, range } from "../lists.ts";
import { Stream } from "../random.ts";
import {
  type CanastaEvent,
  type CanastaOptions,
  type Card,
  getRuleSet,
  getSides,
  isRedThree,
  isWild,
  type RuleSet,
} from "./rules/index.ts";
import type { CanastaStep } from "./state.ts";

/** Rule 5 and H4: whether `card` is laid out automatically when it reaches a hand. */
export function isLaidOut(rules: RuleSet, card: Card): boolean {
  return rules.threes === "automatic" && isRedThree(card);
}

/** Rules 5 and 9: draws `count` cards, or until `stock` is empty. Red threes that are laid out don't count. */
export function drawFrom(
  rules: RuleSet,
  stock: readonly Card[],
  count: number,
): { stock: Card[]; cards: Card[]; redThrees: Card[] } {
  const rest = [...stock];
  const cards: Card[] = [];
  const redThrees: Card[] = [];
  while (cards.length < count) {
    const card = rest.pop();
    if (!card) break;
    (isLaidOut(rules, card) ? redThrees : cards).push(card);
  }
  return { stock: rest, cards, redThrees };
}

export interface Deal {
  readonly options: CanastaOptions;
  readonly key: string;
  readonly round: number;
  readonly dealer: Seat;
  /** Indexed by side. */
  readonly totals: readonly number[];
}

/** Rule 4, H5 and A1: starts the discard pile from `cards`, and returns it with the remaining stock. */
function startPile(rules: RuleSet, cards: readonly Card[], random: Stream): { pile: Card[]; stock: Card[] } {
  const stock = [...cards];
  if (rules.dealing.turnUp === "none") return { pile: [], stock };
  const pile = stock.splice(-1);
  while (isWild(at(pile, -1)) || isRedThree(at(pile, -1))) {
    if (rules.dealing.turnUp === "returned") stock.splice(random.int(stock.length + 1), 0, ...pile.splice(-1));
    pile.push(...stock.splice(-1));
  }
  return { pile, stock };
}

/** Rules 3 to 5 and H2: deals a round from `pack`, whose last element is the top card. */
export function dealFrom(pack: readonly Card[], { options, key, round, dealer, totals }: Deal): CanastaStep {
  const { players, handSize } = options;
  const rules = getRuleSet(options);
  const { foot, bonusCards } = rules.dealing;
  const undealt = [...pack];
  const hands = range(players).map(() => undealt.splice(-handSize));
  const faceDown = range(players).map(() => (foot ? undealt.splice(-handSize) : []));
  let { pile, stock } = startPile(rules, undealt, new Stream(key, `turn-up:${round}`));

  const events: CanastaEvent[] = [{ type: "dealt", round, dealer, turnedUp: pile }];
  const laidOut = totals.map((): Card[] => []);
  for (const seat of range(players).map((offset) => (dealer + 1 + offset) % players)) {
    const dealt = at(hands, seat).filter((card) => isLaidOut(rules, card));
    const drawn = drawFrom(rules, stock, dealt.length);
    stock = drawn.stock;
    hands[seat] = [...at(hands, seat).filter((card) => !isLaidOut(rules, card)), ...drawn.cards];
    for (const card of [...dealt, ...drawn.redThrees]) {
      at(laidOut, seat % totals.length).push(card);
      events.push({ type: "redThree", seat, card, from: "deal" });
    }
  }
  return {
    state: {
      options,
      key,
      round,
      dealer,
      turn: (dealer + 1) % players,
      phase: "draw",
      hands,
      ...((foot || bonusCards) && { faceDown }),
      stock,
      pile,
      sides: totals.map((total, side) => ({ total, melds: [], redThrees: at(laidOut, side) })),
      exposed: hands.map(() => false),
      oldMelds: 0,
      melded: false,
      answer: null,
      outcome: null,
    },
    events,
  };
}

export function dealRound(deal: Deal): CanastaStep {
  return dealFrom(new Stream(deal.key, `deal:${deal.round}`).shuffled(getRuleSet(deal.options).dealing.pack), deal);
}

export function setup(options: CanastaOptions, key: string): CanastaStep {
  const dealer = new Stream(key, "dealer").int(options.players);
  const totals = getSides(options.players).map(() => 0);
  return dealRound({ options, key, round: 1, dealer, totals });
}
