import { type CanastaKind, type Card, isWild, type Meld } from "../../../../src/engine/canasta/rules/index.ts";
import { FACES, getRank, getSuit, JOKER, RANKS, type Rank } from "../../../../src/engine/cards/faces.ts";
import { getCardName, getRankName } from "../../../kit/cards/names.ts";
import { formatList } from "../../../kit/i18n/format.ts";
import { t } from "./locales/index.ts";

// Noun phrases that are inserted into other messages, in the grammatical forms that those need.

const KINDS: readonly CanastaKind[] = ["natural", "mixed", "wild"];

/** "kings". */
export function formatRanks(rank: Rank): string {
  return t("terms.ranks", { rank });
}

/** The form that follows "a meld of", in a language with cases. */
export function formatRanksGenitive(rank: Rank): string {
  return t("terms.ranksGenitive", { rank });
}

function getRankValues(rank: Rank): Record<"ranks" | "ranksGenitive" | "rankObject", string> {
  return {
    ranks: formatRanks(rank),
    ranksGenitive: formatRanksGenitive(rank),
    rankObject: t("terms.rankObject", { rank, name: getRankName(rank) }),
  };
}

/** "the king of hearts", as the object of a verb. */
export function formatCard(card: Card): string {
  if (card === JOKER) return t("terms.joker");
  const rank = getRank(card);
  return t("terms.card", { ...getRankValues(rank), name: getCardName(card), rank, suit: getSuit(card) });
}

export function formatCards(cards: readonly Card[]): string {
  return formatList(cards.map(formatCard));
}

/** Each language's `terms.list` chooses whether the last item follows a conjunction. */
export function formatTermList(terms: readonly string[]): string {
  return t("terms.list", { withAnd: formatList(terms), withoutAnd: formatList(terms, "narrow") });
}

function formatMeld({ rank, cards }: Meld): string {
  const wilds = cards.filter(isWild).length;
  if (wilds < cards.length) return t("terms.meld", { ...getRankValues(rank), naturals: cards.length - wilds, wilds });
  const wildCards = t("terms.wildCards", { count: wilds });
  return rank === "2" ? wildCards : t("terms.wildsOnMeld", { ...getRankValues(rank), wildCards });
}

/** "3 kings with a wild card and an ace". */
export function formatMelds(melds: readonly Meld[]): string {
  return formatTermList(melds.map(formatMeld));
}

/** "natural canasta of kings", or "clean book of kings" if `isBook`. */
export function formatCanasta(rank: Rank, kind: CanastaKind, isBook: boolean): string {
  return t(isBook ? "terms.book" : "terms.canasta", { ...getRankValues(rank), kind });
}

/** "2 clean and 1 dirty". */
export function formatBooks(counts: Readonly<Partial<Record<CanastaKind, unknown>>>): string {
  const present = KINDS.map((kind) => ({ kind, count: Number(counts[kind]) })).filter(({ count }) => count > 0);
  return formatTermList(present.map((values) => t("terms.bookCount", values)));
}

/** Returns a refusal's `params` with the noun phrases that its message may insert. */
export function getRefusalValues(params: Readonly<Record<string, unknown>>): object {
  const rank = RANKS.find((each) => each === params.rank);
  const card = ([...FACES, JOKER] as const).find((each) => each === params.card);
  return {
    ...params,
    ...(rank && getRankValues(rank)),
    ...(card && { card: formatCard(card), cardName: getCardName(card) }),
    books: formatBooks(params),
  };
}
