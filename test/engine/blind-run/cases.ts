import cases from "../../fixtures/cases/blind-run-scoring.json" with { type: "json" };
import { scoreCards } from "./helpers.ts";

export const CASES = cases;

const formatPieces = (pieces) =>
  pieces
    .map(({ card, id, enhancement, edition, seal, debuffed }) =>
      [card ?? id, enhancement, edition, seal && `${seal}-seal`, debuffed && "debuffed"].filter(Boolean).join(":"),
    )
    .join(" ");

export function scoreCase({ played, held, jokers, levels, boss, context: { money, handsLeft, discardsLeft } = {} }) {
  const input = { held: formatPieces(held), jokers: formatPieces(jokers), levels, boss, money };
  return scoreCards(formatPieces(played), { ...input, plays: handsLeft, discards: discardsLeft });
}

/** Whether the score of some case changes when the joker `id` is debuffed. */
export function isShownByCase(id) {
  const debuffJoker = (joker) => (joker.id === id && !joker.edition ? { ...joker, debuffed: true } : joker);
  return CASES.filter(({ jokers }) => jokers.some((joker) => joker.id === id)).some(
    (entry) => scoreCase({ ...entry, jokers: entry.jokers.map(debuffJoker) }).score !== entry.expect.score,
  );
}
