import type { Rank } from "../../cards/faces.ts";
import type { Card } from "./cards.ts";

export type FreezeCause = "wild" | "red-three" | "not-open";
export type BlockCause = "wild" | "black-three" | "red-three";
type None = Record<never, never>;

/** Maps each refusal code to its `params`. */
export type CanastaRefusalParams = {
  "game-over": None;
  "not-your-turn": None;
  "draw-first": None;
  "already-drew": None;
  "answer-awaited": None;
  "answer-first": None;
  "not-asked": None;
  /** The move names `need` copies of `card`, and the hand holds `have`. */
  "card-not-held": { card: Card; need: number; have: number };
  "empty-meld": None;
  "wild-meld": None;
  "wrong-rank": { card: Card; rank: Rank };
  "meld-too-short": { rank: Rank; have: number };
  "too-few-naturals": { rank: Rank; have: number };
  "too-many-wilds": { rank: Rank; have: number };
  "black-threes-wild": None;
  "black-threes-early": None;
  "below-minimum": { need: number; have: number };
  "pile-blocked": { cause: BlockCause };
  "pile-frozen": { rank: Rank; cause: FreezeCause };
  "top-card-unused": { rank: Rank };
  "one-card-pile": None;
  "must-take-pile": { rank: Rank };
  /** Going out takes `need` canastas, and the side would have `have`. */
  "must-keep-cards": { need: number; have: number };
  "must-meld-last-card": { card: Card };
  "partner-said-no": None;
  "partner-said-yes": None;
  "spoils-way-out": None;
  "asking-off": None;
  "no-partner": None;
  "already-asked": None;
  "ask-too-late": None;
  "ask-with-one-card": None;
  "no-way-out": None;
  "no-such-timer": None;
  "take-back-off": None;
  "nothing-to-take-back": None;
  /** The action belongs to another preset. */
  "not-in-this-game": None;
  /** A group names a meld of another rank. */
  "wrong-meld": { rank: Rank };
  "pile-empty": None;
  "pair-needed": { rank: Rank };
  "threes-not-melded": None;
  "wilds-not-fewer": { rank: Rank; naturals: number; wilds: number };
  "book-closed": { rank: Rank };
  "book-takes-no-wild": { rank: Rank };
  /** The rank has a book, so `have` cards would have to start the next meld. */
  "next-meld-short": { rank: Rank; have: number };
  /** Two cards must be kept. The values are the numbers of missing books of each kind. */
  "books-missing": { natural: number; mixed: number; wild: number };
  /** Two cards must be kept, because the partner has not picked up the foot. */
  "partner-on-hand": None;
  "ask-from-hand": None;
  "meld-too-long": { rank: Rank; have: number };
  "two-wilds-at-most": { rank: Rank; have: number };
  /** The meld would have `have` naturals. */
  "rule-of-five": { rank: Rank; have: number };
  "no-wild-sevens": None;
  "no-wild-aces": None;
  "wild-meld-first": None;
  "rank-dead": { rank: Rank };
  /** In a `takePile`, the top card does not count towards that meld. */
  "opening-needs-naturals": { move: "meld" | "takePile" };
  "threes-first": None;
  "no-three": None;
  "three-discard": None;
  "wild-discard": None;
  "empty-pile-discard": { card: Card };
  "must-keep-discard": None;
  /**
   * Two cards must be kept, because the special meld of `rank` (sevens, pure aces, or "2" for wild) is not a canasta.
   */
  "special-unfinished": { rank: Rank };
  "special-hands-off": None;
  "special-hand-too-late": None;
  "no-special-hand": None;
};

export type CanastaRefusalCode = keyof CanastaRefusalParams;

/** Narrowing on `code` gives the type of `params`. */
export type CanastaRefusal<Code extends CanastaRefusalCode = CanastaRefusalCode> = {
  [Each in Code]: { readonly code: Each; readonly message: string; readonly params: CanastaRefusalParams[Each] };
}[Code];

/** A refusal, or `undefined` if the check passed. */
export type ValidationResult = CanastaRefusal | undefined;

const PLURALS: Readonly<Record<Rank, string>> = {
  2: "wild cards",
  3: "black threes",
  4: "fours",
  5: "fives",
  6: "sixes",
  7: "sevens",
  8: "eights",
  9: "nines",
  T: "tens",
  J: "jacks",
  Q: "queens",
  K: "kings",
  A: "aces",
};

const FROZEN: Readonly<Record<FreezeCause, string>> = {
  wild: "A wild card has frozen the pile",
  "red-three": "A red three has frozen the pile",
  "not-open": "The pile is frozen for you until your side opens",
};

const BLOCKERS: Readonly<Record<BlockCause, string>> = {
  wild: "wild card",
  "black-three": "black three",
  "red-three": "red three",
};

const KEEP_TWO = "Keep two cards, one of them to discard";

function formatMissingBooks({ natural, mixed, wild }: CanastaRefusalParams["books-missing"]): string {
  const kinds = Object.entries({ clean: natural, dirty: mixed, wild }).filter(([, count]) => count > 0);
  return kinds.map(([kind, count]) => `${count} more ${kind} ${count === 1 ? "book" : "books"}`).join(" and ");
}

const MESSAGES: { [Code in CanastaRefusalCode]: (params: CanastaRefusalParams[Code]) => string } = {
  "game-over": () => "The game is over",
  "not-your-turn": () => "It is not your turn",
  "draw-first": () => "Draw or take the pile first",
  "already-drew": () => "You have already drawn this turn; meld or discard",
  "answer-awaited": () => "Wait for your partner's answer",
  "answer-first": () => "Your partner asks to go out; answer yes or no",
  "not-asked": () => "Nobody has asked you for leave to go out",
  "card-not-held": ({ card, need, have }) =>
    have === 0 ? `${card} is not in your hand` : `The move names ${card} ${need} times; you hold ${have}`,
  "empty-meld": () => "Choose at least one card for each meld",
  "wild-meld": () => "Wild cards can't make a meld of their own; add them to natural cards",
  "wrong-rank": ({ card, rank }) => `${card} does not belong in a meld of ${PLURALS[rank]}`,
  "meld-too-short": ({ rank, have }) => `A meld needs three cards; the ${PLURALS[rank]} would have ${have}`,
  "too-few-naturals": ({ rank, have }) => `A meld needs two natural cards; the ${PLURALS[rank]} would have ${have}`,
  "too-many-wilds": ({ rank, have }) =>
    `A meld holds at most three wild cards; the ${PLURALS[rank]} would have ${have}`,
  "black-threes-wild": () => "Black threes can't be melded with wild cards",
  "black-threes-early": () => "Black threes can be melded only as you go out, with at most one card left",
  "below-minimum": ({ need, have }) => `Opening needs ${need} points; these melds make ${have}`,
  "pile-blocked": ({ cause }) => `A ${BLOCKERS[cause]} on top blocks the pile; draw instead`,
  "pile-frozen": ({ rank, cause }) => `${FROZEN[cause]}; taking it needs two natural ${PLURALS[rank]} from your hand`,
  "top-card-unused": ({ rank }) =>
    `The top card must be melded; add two ${PLURALS[rank]} from your hand, or one and a wild card`,
  "one-card-pile": () => "With one card in hand you can't take a pile of one card; draw instead",
  "must-take-pile": ({ rank }) => `The stock is empty and the top card fits your ${PLURALS[rank]}; take the pile`,
  "must-keep-cards": ({ need, have }) =>
    `${KEEP_TWO}: going out needs ${need === 1 ? "a canasta" : `${need} canastas`}, ` +
    `and your side would have ${have || "none"}`,
  "must-meld-last-card": ({ card }) => `Meld ${card} to complete the canasta; you can't go out without it`,
  "partner-said-no": () => "Your partner said no to going out; keep two cards, one of them to discard",
  "partner-said-yes": () => "Your partner said yes, so you must go out; meld the rest of your hand first",
  "spoils-way-out": () => "Your partner said yes, and you could not go out after this meld; arrange it another way",
  "asking-off": () => "Asking your partner is turned off in this game",
  "no-partner": () => "You have no partner to ask",
  "already-asked": () => "You have already asked this turn",
  "ask-too-late": () => "You can ask only straight after drawing or taking the pile, before you meld",
  "ask-with-one-card": () => "With one card left there is nothing to ask; play it",
  "no-way-out": () => "You can ask only when you could go out this turn",
  "no-such-timer": () => "Canasta has no timers of its own",
  "take-back-off": () => "Taking a meld back is turned off in this game",
  "nothing-to-take-back": () =>
    "Only a meld laid in this turn can be taken back, and not once it has shown you new cards",
  "not-in-this-game": () => "That move is not part of this game",
  "wrong-meld": ({ rank }) => `The meld that you chose is not one of ${PLURALS[rank]}`,
  "pile-empty": () => "The pile is empty; draw instead",
  "pair-needed": ({ rank }) => `Taking the pile needs two natural ${PLURALS[rank]} from your hand`,
  "threes-not-melded": () => "Threes are never melded in this game",
  "wilds-not-fewer": ({ rank, naturals, wilds }) =>
    `A meld needs more natural cards than wild ones; the ${PLURALS[rank]} would have ${naturals} and ${wilds}`,
  "book-closed": ({ rank }) => `The book of ${PLURALS[rank]} is closed; start a new meld with three cards`,
  "book-takes-no-wild": ({ rank }) => `The book of ${PLURALS[rank]} can't take a wild card`,
  "next-meld-short": ({ rank, have }) =>
    `A book closes at seven cards, and the next meld of ${PLURALS[rank]} needs three; it would have ${have}`,
  "books-missing": (missing) => `${KEEP_TWO}: going out needs ${formatMissingBooks(missing)}`,
  "partner-on-hand": () => `${KEEP_TWO}: you can't go out until your partner has picked up the foot`,
  "ask-from-hand": () => "You can ask only once you have picked up your foot",
  "meld-too-long": ({ rank, have }) => `A meld holds at most seven cards; the ${PLURALS[rank]} would have ${have}`,
  "two-wilds-at-most": ({ rank, have }) =>
    `A meld holds at most two wild cards; the ${PLURALS[rank]} would have ${have}`,
  "rule-of-five": ({ rank, have }) =>
    `After the opening, a wild card needs five natural cards beside it; the ${PLURALS[rank]} would have ${have}`,
  "no-wild-sevens": () => "Sevens never take a wild card",
  "no-wild-aces": () => "Aces take wild cards only if they were given one in the opening move",
  "wild-meld-first": () => "Until your meld of wild cards is a canasta, wild cards can go nowhere else",
  "rank-dead": ({ rank }) => `There is a canasta of ${PLURALS[rank]}, so nobody can meld them any more`,
  "opening-needs-naturals": ({ move }) =>
    `An opening needs a meld of three natural cards from your hand with no wild card, or a meld of wild cards${move === "takePile" ? "; the top card doesn't count" : ""}`,
  "threes-first": () => "Lay out your threes first",
  "no-three": () => "Only a three from your hand can be laid out",
  "three-discard": () => "Threes are laid out, never discarded",
  "wild-discard": () => "A wild card is discarded only to go out, or when no other card may be",
  "empty-pile-discard": ({ card }) => `${card} can't go on an empty pile: no seven, ace or dead card can`,
  "must-keep-discard": () => "Keep a card: going out needs a discard",
  "special-unfinished": ({ rank }) => `${KEEP_TWO}: you can't go out until your ${PLURALS[rank]} are a canasta`,
  "special-hands-off": () => "Special hands are turned off in this game",
  "special-hand-too-late": () => "A special hand can be shown only while your side has not opened",
  "no-special-hand": () => "These cards are not a special hand",
};

export function refuse<Code extends CanastaRefusalCode>(
  code: Code,
  params: CanastaRefusalParams[Code],
): CanastaRefusal<Code> {
  return { code, message: MESSAGES[code](params), params };
}
