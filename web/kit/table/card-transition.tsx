import type { ComponentChild } from "preact";
import { Card } from "../cards/card.tsx";
import { type Anchor, type AnimationOptions, animateBetween, animateFrom } from "../ui/animation.ts";

/** Bounding boxes by card key. */
export type CardRects = Map<string, DOMRect>;

/** An element with `data-card-key`, which lists its keys, separated by spaces. A later key is an earlier identity. */
export interface KeyedCard {
  readonly element: HTMLElement;
  readonly keys: readonly string[];
}

export interface TransitionOptions {
  /** Returns where a card with no previous position comes from. Without an origin, it appears in place. */
  getOrigin?(card: KeyedCard): Anchor;
  /** Returns true for a card that moves with an animated ancestor, and so needs no animation. */
  isCarried?(card: KeyedCard): boolean;
  /** Returns a temporary copy to animate in place of an element that draws no card. */
  renderCopy?(card: KeyedCard): ComponentChild;
}

const MOVE_MS = 280;
const ARRIVAL_MS = 480;
const STAGGER_MS = 40;
const MAX_STAGGER_MS = 400;
const BACK_STAGGER_MS = 70;
const MAX_BACKS = 8;

function findCards(root: Element): KeyedCard[] {
  return [...root.querySelectorAll<HTMLElement>("[data-card-key]")].map((element) => ({
    element,
    keys: element.dataset.cardKey?.split(" ") ?? [],
  }));
}

/**
 * Returns the bounding box of every `data-card-key` under `root`.
 *
 * @example
 * const previous = measureCards(root);
 */
export function measureCards(root: Element): CardRects {
  return new Map(
    findCards(root).flatMap(({ element, keys }) => {
      const rect = element.getBoundingClientRect();
      return keys.map((key) => [key, rect]);
    }),
  );
}

/**
 * The change from the `previous` positions of the cards under `root` to their current ones.
 *
 * @example
 * const transition = new CardTransition(root, previous);
 * transition.animateCards({ getOrigin: () => transition.findAnchor("stock") });
 */
export class CardTransition {
  readonly cards: readonly KeyedCard[];
  readonly previous: ReadonlyMap<string, DOMRect>;
  readonly #root: Element;

  constructor(root: Element, previous: ReadonlyMap<string, DOMRect>) {
    this.cards = findCards(root);
    this.previous = previous;
    this.#root = root;
  }

  /** Returns the element whose `data-anchor` is `name`. */
  findAnchor(name: string): Element | null {
    return this.#root.querySelector(`[data-anchor="${name}"]`);
  }

  /** Returns the previous box of the first card that has left the table and whose key starts with `prefix`. */
  findRemoved(prefix: string): DOMRect | undefined {
    const currentKeys = new Set(this.cards.flatMap(({ keys }) => keys));
    return [...this.previous].find(([key]) => key.startsWith(prefix) && !currentKeys.has(key))?.[1];
  }

  /** Slides each card that has moved from its previous box, and each new card from its origin. */
  animateCards({ getOrigin, isCarried, renderCopy }: TransitionOptions = {}): void {
    // A running animation would distort the measurements.
    for (const animation of this.#root.getAnimations({ subtree: true })) {
      const { effect } = animation;
      if (effect instanceof KeyframeEffect && effect.target?.hasAttribute("data-card-key")) animation.cancel();
    }
    const animateCard = (card: KeyedCard, from: Anchor, timing: AnimationOptions): void => {
      const copy = renderCopy?.(card);
      void (copy ? animateBetween(copy, from, card.element, timing) : animateFrom(card.element, from, timing));
    };
    let arrivalCount = 0;
    for (const card of this.cards.filter((each) => !isCarried?.(each))) {
      const from = card.keys.map((key) => this.previous.get(key)).findLast((rect) => rect);
      if (from) {
        const to = card.element.getBoundingClientRect();
        if (Math.hypot(from.x - to.x, from.y - to.y) > 1) animateCard(card, from, { ms: MOVE_MS });
        continue;
      }
      const origin = getOrigin?.(card);
      if (!origin) continue;
      animateCard(card, origin, { ms: ARRIVAL_MS, delay: Math.min(MAX_STAGGER_MS, STAGGER_MS * arrivalCount++) });
    }
  }

  /** Flies `count` face-down cards, eight at most, for a transfer that leaves no card element behind. */
  animateBacks(count: number, from: Anchor, to: Anchor): void {
    for (let index = 0; index < Math.min(count, MAX_BACKS); index++) {
      void animateBetween(<Card face={null} />, from, to, { delay: index * BACK_STAGGER_MS });
    }
  }
}
