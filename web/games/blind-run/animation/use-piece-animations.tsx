import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BlindRunEvent, BlindRunView, EventOf, PieceId } from "../../../../src/engine/blind-run/rules/index.ts";
import { type CardRects, CardTransition, measureCards } from "../../../kit/table/card-transition.tsx";
import { animate, animateBetween, animateFrom, isMotionAllowed } from "../../../kit/ui/animation.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { type SoundName, sounds } from "../sound/index.ts";
import { RunCard } from "../table/run-card.tsx";
import { getDisplayedSeat } from "../table/table-context.ts";
import { WareFace } from "../table/ware.tsx";
import type { Animator } from "./animator.ts";
import { animatePulse } from "./scoring-effects.ts";

const DEAL_GAP_MS = 55;
/** The delay before a pack's items appear, which matches its opening animation. */
const PACK_OPENING_MS = 480;
const FLIP: Keyframe[] = [{ rotate: "y 90deg", offset: 0 }];
const POP_IN: Keyframe[] = [{ scale: 0.4, opacity: 0 }, { scale: 1.15, opacity: 1, offset: 0.4 }, { scale: 1 }];

const SOUNDS: Partial<Record<BlindRunEvent["type"], SoundName>> = {
  blindSkipped: "charm",
  bossRerolled: "shuffle",
  rerolled: "shuffle",
  discarded: "discard",
  bought: "buy",
  picked: "lift",
  used: "charm",
  packOpened: "tear",
  runWon: "knockout",
  duelStarted: "boss",
  duelScore: "total",
};

/** Returns the rectangle that the piece `id` had before the current render. */
type GetPreviousRect = (id: PieceId) => DOMRect | undefined;

/** Animates the pieces that are new: inventory items pop in, hand cards come from the deck, and shop items flip. */
function animateNewPieces(transition: CardTransition, isOpeningPack: boolean): void {
  const [deck, pack] = ["deck", "opening-pack"].map((name) => transition.findAnchor(name)?.getBoundingClientRect());
  let dealtCount = 0;
  for (const { element, keys } of transition.cards) {
    if (keys.some((key) => transition.previous.has(key))) continue;
    if (element.closest('[data-anchor="inventory"]')) {
      void animate(element, POP_IN);
      continue;
    }
    const delay = (isOpeningPack ? PACK_OPENING_MS : 0) + DEAL_GAP_MS * dealtCount++;
    const isInHand = element.closest('[data-part="hand"]') !== null;
    if (isInHand || isOpeningPack) void animateFrom(element, isInHand ? deck : pack, { delay });
    void animate(element, FLIP, { delay, ms: 460 });
    if (scaleDuration(1) > 0 || dealtCount === 1) sounds.play("deal", 1 + dealtCount / 20, scaleDuration(delay));
  }
}

function animateEffect(
  animator: Animator,
  { source, effect }: EventOf<"effect">,
  getPreviousRect: GetPreviousRect,
): void {
  switch (effect.kind) {
    case "cardDestroyed":
      animator.animateDestruction(effect.card, getPreviousRect(effect.card.id));
      return;
    case "jokerGone":
      animator.animateDestruction({}, getPreviousRect(effect.id));
      return;
    case "cardChanged":
      animator.emitBurst("charm", animator.getPoint(animator.findPiece(effect.card.id)));
      void animate(animator.findPiece(effect.card.id), FLIP, { ms: 600 });
      return;
    case "level":
      animator.emitBurst("charm", animator.getPoint(animator.findAnchor("levels")));
      animatePulse(animator.findAnchor("levels"));
      sounds.play("level");
      return;
    case "money":
      animator.animateCoins(effect.amount, animator.findSource(source) ?? animator.table, animator.findAnchor("money"));
      break;
  }
  animatePulse(animator.findSource(source));
}

function animateEvent(
  animator: Animator,
  event: BlindRunEvent,
  view: BlindRunView,
  getPreviousRect: GetPreviousRect,
): void {
  const sound = SOUNDS[event.type];
  if (sound) sounds.play(sound);
  switch (event.type) {
    case "effect":
      animateEffect(animator, event, getPreviousRect);
      return;
    case "blindSelected":
      sounds.play(event.blindType === "boss" ? "boss" : "blind");
      return;
    case "lifeLost":
      if (event.seat !== getDisplayedSeat(view)) return;
      animator.shakeTable(7);
      sounds.play("lifeLost");
      return;
    case "cashedOut":
      if (view.phase === "shop") sounds.play("door");
      animator.animateCoins(event.total, animator.findAnchor("actions"), animator.findAnchor("money"));
      return;
    case "bought":
      if (event.ware.kind === "voucher" || event.ware.kind === "card") {
        const destination = animator.findAnchor(event.ware.kind === "card" ? "deck" : "levels");
        void animateBetween(<WareFace ware={event.ware} view={view} />, getPreviousRect(event.ware.id), destination, {
          ms: 600,
        });
      }
      animatePulse(animator.findAnchor("money"));
      return;
    case "picked":
      if (event.item.kind !== "card") return;
      void animateBetween(<RunCard card={event.item} />, getPreviousRect(event.item.id), animator.findAnchor("deck"), {
        ms: 600,
      });
      return;
    case "sold":
      animator.animateCoins(event.price, getPreviousRect(event.item.id), animator.findAnchor("money"));
      return;
    case "used":
      animator.emitBurst("charm", animator.getPoint(getPreviousRect(event.id)));
      return;
    case "discarded":
      for (const [index, card] of event.cards.entries()) {
        const from = getPreviousRect(card.id);
        const away = from && new DOMRect(innerWidth + from.width, from.y - from.height, from.width, from.height);
        void animateBetween(<RunCard card={card} />, from, away, { ms: 520, delay: 30 * index });
      }
  }
}

/** Plays the animations and sounds for `events`, except for scoring, which `useScoringPlayback` handles. */
export function usePieceAnimations(
  animatorRef: RefObject<Animator | undefined>,
  view: BlindRunView,
  events: readonly BlindRunEvent[],
  playState: "pending" | "scoring" | undefined,
  resync: boolean,
): void {
  // Measured during render, while the DOM still shows the previous step.
  const previousRects: CardRects = useMemo(
    () => (animatorRef.current ? measureCards(animatorRef.current.table) : new Map()),
    [events, playState],
  );
  const shown = useRef<{ events?: typeof events; playState?: typeof playState }>({});
  useLayoutEffect(() => {
    const animator = animatorRef.current;
    const previous = shown.current;
    // Events that follow a play are deferred until its scoring animation ends.
    const due = playState !== "scoring" && events !== previous.events;
    shown.current = { events: due ? events : previous.events, playState };
    if (!animator || (resync && due)) return;
    const transition = new CardTransition(animator.table, previousRects);
    if (isMotionAllowed()) transition.animateCards();
    animateNewPieces(transition, due && events.some(({ type }) => type === "packOpened"));
    if (playState && !previous.playState) sounds.play("lay");
    if (due) for (const event of events) animateEvent(animator, event, view, (id) => previousRects.get(String(id)));
  }, [previousRects]);
}
