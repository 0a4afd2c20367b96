import type { JSX } from "preact";
import { isWild } from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import { range } from "../../../../src/engine/lists.ts";
import { Card } from "../../../kit/cards/card.tsx";
import { getCardName } from "../../../kit/cards/names.ts";
import { Hand, type HandCard, type HandPlaceholder } from "../../../kit/table/hand.tsx";
import type { Drop } from "../../../kit/table/use-drop-target.ts";
import { PlayingCard } from "../playing-card.tsx";
import { type HeldCard, moveCard, toggleCard } from "./draft.ts";
import { t } from "./locales/index.ts";
import styles from "./player-hand.module.css";
import type { Turn } from "./use-turn.ts";

interface PlayerHandProps {
  readonly turn: Turn;
  readonly seat: Seat;
  /** False in a replay, where cards can be neither selected nor moved. */
  readonly isPlaying: boolean;
  /** Records where a dragged card was released, for its animation. */
  readonly onRelease: (key: string, rect: DOMRect | undefined) => void;
}

function toHandCard(held: HeldCard, pointed: boolean): HandCard<number> {
  return {
    id: held.id,
    label: t("hand.card", { name: getCardName(held.card), wild: isWild(held.card), fresh: held.fresh }),
    content: <PlayingCard card={held.card} />,
    selected: held.selected,
    fresh: held.fresh,
    pointed,
    attributes: { "data-card-key": `held:${held.id}` },
  };
}

/** Returns the seat's foot or bonus cards as one face-down card, or nothing once they are picked up. */
function getReserve({ plan: { view } }: Turn, seat: Seat): HandPlaceholder[] {
  const count = (view.footCounts ?? view.bonusCounts)?.[seat];
  if (!count) return [];
  const name = t(view.footCounts ? "hand.foot" : "hand.bonus");
  const content = (
    <Card face={null} label={`${name}, ${t("cards", { count })}`}>
      <b class={styles.reserveName} aria-hidden="true">
        {name}
      </b>
    </Card>
  );
  return [{ key: "reserve", content }];
}

export function PlayerHand({ turn, seat, isPlaying, onRelease }: PlayerHandProps): JSX.Element {
  const { plan, moves, edit, prediction, pointed } = turn;
  const { view, options } = plan;
  const cards = prediction.lastDiscard ? [] : plan.hand;
  const incoming = range(prediction.incoming?.count ?? 0).map((index) => ({
    key: `incoming:${index}`,
    content: <Card face={null} label={null} />,
  }));
  const reserve = getReserve(turn, seat);
  const hasDrawn = view.turn === seat && view.phase !== "draw";

  const handleDrop = (id: number, { target, rect }: Drop): void => {
    const held = cards.find((card) => card.id === id);
    onRelease(`held:${id}`, rect);
    if (!held || !target) return;
    if (target === "pile") moves.dropOnPile(held);
    else moves.stage(held.selected ? plan.selected : [held], target === "side" ? undefined : Number(target));
  };

  return (
    <Hand
      class={styles.hand}
      label={t("hand.label", { count: cards.length })}
      cards={cards.map((held) => toHandCard(held, pointed.includes(held)))}
      placeholders={[...incoming, ...reserve]}
      reservedCount={view.hand.length + (hasDrawn ? 0 : options.drawCount) + reserve.length}
      onToggle={isPlaying ? (id) => edit((draft) => toggleCard(draft, id)) : undefined}
      onMove={isPlaying ? (from, to) => edit((draft) => moveCard(draft, from, to)) : undefined}
      onDrop={handleDrop}
    />
  );
}
