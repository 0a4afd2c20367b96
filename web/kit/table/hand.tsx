import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinClasses } from "../ui/classes.ts";
import { announce } from "../ui/notices.tsx";
import { useSize } from "../ui/use-size.ts";
import { useSortableRow } from "../ui/use-sortable-row.ts";
import styles from "./hand.module.css";
import { type HandLayout, LIFT, layOutHand } from "./hand-layout.ts";
import { t } from "./locales/index.ts";
import { type Drop, useDropTarget } from "./use-drop-target.ts";
import "./tokens.css";

/** One button of a `Hand`. */
export interface HandCard<Id> {
  /** Unique in the hand, and stable while the card is held. */
  readonly id: Id;
  /** The accessible name. */
  readonly label: string;
  /** Usually a `Card` with `label={null}`. */
  readonly content: ComponentChildren;
  readonly selected?: boolean;
  /** Sets `aria-disabled`. `onToggle` is still called, so that the game can explain the refusal. */
  readonly disabled?: boolean;
  /** Draws an arrow at the card, for a hint or a lesson. */
  readonly pointed?: boolean;
  /** Tints a card that has just been drawn. */
  readonly fresh?: boolean;
  readonly class?: string | undefined;
  /** Further attributes of the button, such as `data-card-key`. */
  readonly attributes?: Readonly<Partial<Record<`data-${string}`, string | number>> & { title?: string }>;
}

/** A card after the playable ones that is not a control, such as a face-down reserve. */
export interface HandPlaceholder {
  /** Also its `data-card-key`. */
  readonly key: string;
  readonly content: ComponentChildren;
}

export interface HandProps<Id> {
  /** The accessible name of the list. */
  readonly label: string;
  readonly cards: readonly HandCard<Id>[];
  /**
   * `fit`, the default, sizes the cards to fill a box whose height the game sets, in as many rows as 44 px targets
   * need. `row` takes `--card-width` from the game's CSS and sets its own height.
   */
  readonly layout?: "fit" | "row";
  /** The minimum number of slots to lay out for, so that drawing or playing a card does not reflow the rows. */
  readonly reservedCount?: number;
  readonly placeholders?: readonly HandPlaceholder[];
  /** The id of an element that describes the list. */
  readonly describedBy?: string;
  readonly class?: string | undefined;
  /** Rendered after the list. */
  readonly children?: ComponentChildren;
  readonly onToggle?: ((id: Id) => void) | undefined;
  /** Enables dragging and Shift with the arrow keys. Both arguments index `cards`. */
  readonly onMove?: ((from: number, to: number) => void) | undefined;
  /** Called at the end of every drag. If `drop.target` is set, `onMove` is not called. */
  readonly onDrop?: ((id: Id, drop: Drop) => void) | undefined;
}

/** The box assumed until the hand has been measured. */
const DEFAULT_BOX = { width: 352, height: 184 };
/** Above this count, the `row` layout wraps into two rows in a narrow box. */
const MAX_SINGLE_ROW_COUNT = 11;

function getFitStyle({ cardWidth, columns, step, rowStep }: HandLayout, count: number): CSSProperties {
  return {
    "--card-width": `${cardWidth}px`,
    "--columns": Math.max(1, Math.min(columns, count)),
    "--step": `${step}px`,
    "--row-step": `${rowStep}px`,
    "--lift": `${LIFT}px`,
  };
}

function getRowStyle(count: number): CSSProperties {
  return { "--count": Math.max(count, 2), "--half": Math.ceil(count / 2) };
}

/**
 * The player's fanned cards: a list of toggle buttons with one tab stop. Arrow keys, Home and End move the focus; with
 * Shift they reorder, as dragging does. The game owns the order and the selection.
 *
 * @example
 * <Hand
 *   label="Your hand"
 *   cards={view.hand.map((face) => ({
 *     id: face,
 *     label: getCardName(face),
 *     content: <Card face={face} label={null} />,
 *     disabled: !view.legalCards.includes(face),
 *   }))}
 *   onToggle={(card) => send({ type: "play", card })}
 * />
 */
export function Hand<Id extends string | number>(props: HandProps<Id>): JSX.Element {
  const { cards, placeholders = [], layout = "fit", onToggle, onMove, onDrop } = props;
  const box = useRef<HTMLDivElement>(null);
  const count = cards.length + placeholders.length;
  const slotCount = Math.max(count, props.reservedCount ?? 0);
  const size = useSize(layout === "fit" ? box : undefined);
  const fit = layout === "fit" ? layOutHand(slotCount, size ?? DEFAULT_BOX) : undefined;
  const isSingleRow = fit ? fit.columns >= slotCount : count <= MAX_SINGLE_ROW_COUNT;
  // `--bend` runs from -1 to 1 along a single row, and curves it.
  const getSlotStyle = (index: number): CSSProperties => ({ "--bend": isSingleRow ? (2 * index + 1) / count - 1 : 0 });
  const slotClass = fit ? styles.fitSlot : styles.rowSlot;

  const finishDrag = useDropTarget();
  const moveCard = (from: number, requested: number): void => {
    const to = Math.min(requested, cards.length - 1);
    onMove?.(from, to);
    announce(t("moved", { position: to + 1, count: cards.length }));
  };
  const row = useSortableRow(onMove && moveCard, {
    columns: fit?.columns,
    longPress: fit?.scrolls,
    onRelease(from) {
      const [card, drop] = [cards[from], finishDrag()];
      // A placeholder cannot be moved.
      if (!card) return true;
      onDrop?.(card.id, drop);
      return drop.target !== undefined;
    },
  });

  // The tab stop follows the last focused card, and stays at its index once that card has left the hand.
  const [focused, setFocused] = useState<{ readonly id?: Id; readonly index: number }>({ index: 0 });
  const focusedIndex = cards.findIndex(({ id }) => id === focused.id);
  const tabIndex = focusedIndex >= 0 ? focusedIndex : Math.min(focused.index, cards.length - 1);
  // The tab stop takes the focus when the focused element, in the hand or beside it, is removed.
  const hadFocus = box.current?.parentElement?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    box.current?.querySelectorAll("button")[tabIndex]?.focus({ preventScroll: true });
  });

  const isWrapped = fit ? fit.columns < count : !isSingleRow;
  return (
    <div
      ref={box}
      class={joinClasses(fit ? styles.fit : styles.row, fit?.scrolls && styles.scrolls, props.class)}
      data-part="hand"
      data-anchor="hand"
    >
      <ul
        ref={row.ref}
        class={joinClasses(isWrapped && styles.wrapped)}
        aria-label={props.label}
        aria-describedby={props.describedBy}
        style={fit ? getFitStyle(fit, count) : getRowStyle(count)}
        onKeyDown={row.onKeyDown}
      >
        {cards.map((card, index) => (
          <li key={card.id} class={slotClass} style={getSlotStyle(index)}>
            <button
              type="button"
              class={joinClasses(styles.card, card.fresh && styles.fresh, card.pointed && styles.pointed, card.class)}
              tabIndex={index === tabIndex ? 0 : -1}
              aria-pressed={card.selected ?? false}
              aria-disabled={card.disabled || undefined}
              data-part="hand-card"
              data-start={index === tabIndex || undefined}
              data-fresh={card.fresh || undefined}
              data-pointed={card.pointed || undefined}
              {...card.attributes}
              onClick={() => onToggle?.(card.id)}
              onFocus={() => setFocused({ id: card.id, index })}
            >
              <span class="sr-only">{card.label}</span>
              {card.content}
            </button>
          </li>
        ))}
        {placeholders.map(({ key, content }, index) => (
          <li key={key} class={joinClasses(slotClass, styles.placeholder)} style={getSlotStyle(cards.length + index)}>
            <span data-card-key={key}>{content}</span>
          </li>
        ))}
      </ul>
      {props.children}
    </div>
  );
}
