// A Canasta player to build on. Try it with: npx --no baize arena my-bot.mjs --against easy
import { checkMove, ourMove } from "baize/bots";

export const game = "canasta";

const RANKS = /** @type {const} */ (["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4"]);

/** @type {import("baize/bots").Player<"canasta">} */
export default function decide(turn) {
  const { hand, pile } = turn.view;
  const groups = RANKS.map((rank) => ({ rank, cards: hand.filter((card) => card !== "JK" && card[0] === rank) }));
  const sets = groups.filter(({ cards }) => cards.length >= 3);
  const loneliest = groups.toSorted((a, b) => a.cards.length - b.cards.length).flatMap(({ cards }) => cards);
  const usual = ourMove(turn, "standard");

  /** @type {import("baize/client").ActionOf<"canasta">[]} Best first. */
  const ideas = [
    { type: "takePile", melds: groups.filter(({ rank }) => rank === pile.top?.[0]) },
    { type: "meld", melds: sets },
    ...(usual.type === "discard" ? loneliest.map((card) => /** @type {const} */ ({ type: "discard", card })) : []),
  ];
  return ideas.find((action) => !checkMove(turn, action)) ?? usual;
}
