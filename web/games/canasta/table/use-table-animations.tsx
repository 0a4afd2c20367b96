import type { ComponentChild, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  CARDS,
  type CanastaEvent,
  type CanastaView,
  getMeldCards,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import type { CardTransition, KeyedCard } from "../../../kit/table/card-transition.tsx";
import { useCardAnimations } from "../../../kit/table/use-card-animations.ts";
import type { Anchor } from "../../../kit/ui/animation.ts";
import { PlayingCard } from "../playing-card.tsx";
import type { PartialPrediction } from "./partial-prediction.ts";
import type { Turn } from "./use-turn.ts";

// A card's first `data-card-key` starts with its kind: `held`, `incoming`, `reserve`, `meld`, `cell`, `top` or `three`.
// A staged card also has the key that it had in the hand, or `claimed` if it is the top of the pile.

/** The number of backs that fly to each other seat in a deal. */
const DEALT_BACK_COUNT = 4;

function getKind({ keys: [key = ""] }: KeyedCard): string {
  return key.split(":")[0] ?? "";
}

/** A card inside a squared canasta or a tile is not drawn, so a copy flies in its place. */
function renderCopy({ element }: KeyedCard): ComponentChild {
  const face = element.childElementCount === 0 && CARDS.find((card) => card === element.dataset.card);
  return face && <PlayingCard card={face} />;
}

/** Returns, by kind, where the cards that `events` added come from. */
function getOrigins(
  transition: CardTransition,
  events: readonly CanastaEvent[],
  viewer: Seat | null,
): Partial<Record<string, Anchor>> {
  if (events.length === 0) return {};
  const hasEvent = (type: CanastaEvent["type"]): boolean => events.some((event) => event.type === type);
  const findHand = (seat: Seat): Anchor =>
    seat === viewer
      ? (transition.findRemoved("held:") ?? transition.findAnchor("hand"))
      : transition.findAnchor(`seat:${seat}`);
  const move = events.find((event) => "seat" in event && event.type !== "redThree");
  const actor = move && "seat" in move ? findHand(move.seat) : transition.findAnchor("stock");
  const source =
    move?.type === "tookBack"
      ? transition.findRemoved("meld:")
      : transition.findAnchor(hasEvent("tookPile") ? "pile" : "stock");
  const reserve = hasEvent("pickedUp") ? transition.findRemoved("reserve") : undefined;
  return { held: transition.findRemoved("incoming:") ?? reserve ?? source, three: source, meld: actor, top: actor };
}

/** Returns the newly melded or staged card that was the top of the pile. */
function findClaimedCard({ cards, previous }: CardTransition, events: readonly CanastaEvent[]): KeyedCard | undefined {
  const take = events.find((event) => event.type === "tookPile");
  return cards.find((card) => {
    const isNew = getKind(card) === "meld" && !card.keys.some((key) => previous.has(key));
    return isNew && (card.keys[1]?.startsWith("claimed:") || (take && card.element.dataset.card === take.top));
  });
}

function animateCards(
  transition: CardTransition,
  events: readonly CanastaEvent[],
  view: CanastaView,
  { incoming }: PartialPrediction,
): void {
  const origins: Partial<Record<string, Anchor>> = {
    ...getOrigins(transition, events, view.seat),
    ...(incoming && { incoming: transition.findAnchor(incoming.from) }),
  };
  const claimed = findClaimedCard(transition, events);
  transition.animateCards({
    getOrigin: (card) => (card === claimed ? transition.findAnchor("pile") : origins[getKind(card)]),
    // A card that was already in its meld moves with the meld's cell.
    isCarried: (card) => getKind(card) === "meld" && transition.previous.has(card.keys[0] ?? ""),
    renderCopy,
  });
}

/** Flies backs to the other players' seats for the hidden cards that `events` gave them. */
function animateHiddenCards(transition: CardTransition, events: readonly CanastaEvent[], view: CanastaView): void {
  const animateToSeat = (seat: Seat, count: number, from: Anchor): void => {
    if (seat !== view.seat) transition.animateBacks(count, from, transition.findAnchor(`seat:${seat}`));
  };
  const stock = transition.findAnchor("stock");
  for (const event of events) {
    if (event.type === "drew" || event.type === "laidThree" || event.type === "bonusDealt")
      animateToSeat(event.seat, event.count, stock);
    if (event.type === "tookPile") animateToSeat(event.seat, event.count, transition.findAnchor("pile"));
    if (event.type === "tookBack")
      animateToSeat(event.seat, getMeldCards(event.melds).length, transition.findRemoved("meld:"));
    if (event.type === "dealt") for (const seat of view.handCounts.keys()) animateToSeat(seat, DEALT_BACK_COUNT, stock);
  }
}

/**
 * Animates the cards under `root` at each step, and whenever the draft is rearranged. `events` led to the turn's view,
 * and are empty after a resync, which is not animated. Returns the drop recorder of `useCardAnimations`.
 */
export function useTableAnimations(
  root: RefObject<HTMLElement | null>,
  events: readonly CanastaEvent[],
  { plan: { view, draft }, prediction }: Turn,
): ReturnType<typeof useCardAnimations> {
  const previousEvents = useRef<readonly CanastaEvent[]>(undefined);
  const order = [draft.cards, draft.staged].map((cards) => cards.map(({ id }) => id));
  const arrangement = JSON.stringify([draft.taking, order, prediction]);
  const recordDrop = useCardAnimations(root, [events, arrangement], (transition) => {
    const isNewStep = previousEvents.current !== events;
    if (isNewStep && events.length === 0) return;
    const newEvents = isNewStep ? events : [];
    animateCards(transition, newEvents, view, prediction);
    animateHiddenCards(transition, newEvents, view);
  });
  useLayoutEffect(() => {
    previousEvents.current = events;
  }, [events]);
  return recordDrop;
}
