import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PieceId, ShopItem } from "../../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { announce } from "../../../kit/ui/notices.tsx";
import { useSortableRow } from "../../../kit/ui/use-sortable-row.ts";
import { ItemArt, JokerBack } from "../items/index.ts";
import { t } from "../locales/index.ts";
import actionButtonStyles from "./action-button.module.css";
import { Inspector } from "./inspector.tsx";
import styles from "./inventory.module.css";
import { formatLabelled, getItemTitle, getModifiers, getWareName, joinLabels, listWares } from "./names.ts";
import piecesStyles from "./pieces.module.css";
import { useTable } from "./table-context.ts";
import { useOrder } from "./use-order.ts";
import { WareFace } from "./ware.tsx";

interface SlotRowProps {
  readonly title: string;
  readonly slots: number;
  readonly ids: readonly PieceId[];
  readonly opened: PieceId | undefined;
  readonly onMove?: ((from: number, to: number) => void) | undefined;
  onOpen(id: PieceId | undefined): void;
  onHover(id: PieceId | undefined): void;
}

function getWareLabel(ware: ShopItem | undefined): string {
  if (!ware) return t("piece.hiddenJoker");
  return joinLabels([
    getWareName(ware),
    ...getModifiers(ware).map(getItemTitle),
    ware.kind === "joker" && ware.debuffed && t("piece.debuffed"),
  ]);
}

function SlotRow({ title, slots, ids, opened, onMove, onOpen, onHover }: SlotRowProps): JSX.Element {
  const { view, run, hint } = useTable();
  const row = useSortableRow(ids.length > 1 ? onMove : undefined);
  const wares = listWares(run);
  const slotCount = Math.max(slots, ids.length, 1);
  return (
    <div class={styles.slotRow} style={{ "--count": slotCount }}>
      <p>
        {title} <b>{`${ids.length}/${slots}`}</b>
      </p>
      <div class={styles.emptySlots} aria-hidden="true">
        {range(slotCount).map((index) => (
          <span key={index} />
        ))}
      </div>
      <ul {...row} aria-label={title}>
        {ids.map((id) => {
          const ware = wares.find((other) => other.id === id);
          return (
            <li key={id}>
              <button
                type="button"
                class={joinClasses(
                  piecesStyles.piece,
                  hint && "item" in hint && hint.item === id && actionButtonStyles.hinted,
                )}
                aria-expanded={id === opened}
                data-card-key={id}
                onClick={() => onOpen(id === opened ? undefined : id)}
                onPointerEnter={({ pointerType, buttons }) => pointerType === "mouse" && buttons === 0 && onHover(id)}
                onPointerLeave={() => onHover(undefined)}
              >
                <span class="sr-only">{getWareLabel(ware)}</span>
                {ware ? <WareFace ware={ware} view={view} /> : <JokerBack class={piecesStyles.face} />}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The run's jokers, consumables and tags. Selecting a joker or consumable opens the `Inspector`. */
export function Inventory({ isScoring }: { readonly isScoring: boolean }): JSX.Element {
  const { view, run, busy, openInfo } = useTable();
  const jokers = useOrder(run.jokers, (ids) => ({ type: "orderJokers", jokers: ids }));
  const [opened, setOpened] = useState<PieceId>();
  const [hovered, setHovered] = useState<PieceId>();
  const jokerIds = jokers.pieces.map(({ id }) => id);
  const consumableIds = run.consumables.map(({ id }) => id);
  const shown = [opened, hovered].find((id) => id !== undefined && [...jokerIds, ...consumableIds].includes(id));
  useLayoutEffect(() => setOpened(undefined), [view.phase, isScoring]);

  const moveJoker =
    jokers.move &&
    ((from: number, to: number): void => {
      if (busy) return;
      jokers.move?.(from, to);
      announce(t("round.movedTo", { place: to + 1, count: jokerIds.length }));
    });
  const index = jokerIds.indexOf(shown ?? -1);
  const createMoveHandler = (offset: number): (() => void) | undefined =>
    moveJoker && index >= 0 && jokerIds[index + offset] !== undefined
      ? () => moveJoker(index, index + offset)
      : undefined;
  const inspector = shown !== undefined && (
    <Inspector
      id={shown}
      pinned={shown === opened}
      onLeft={createMoveHandler(-1)}
      onRight={createMoveHandler(1)}
      onClose={() => setOpened(undefined)}
    />
  );
  const rowProps = { opened, onOpen: setOpened, onHover: setHovered };
  return (
    <div class={styles.inventory} data-anchor="inventory">
      <SlotRow title={t("jokers")} slots={run.jokerSlots} ids={jokerIds} onMove={moveJoker} {...rowProps} />
      {index >= 0 && inspector}
      <SlotRow title={t("supplies")} slots={run.consumableSlots} ids={consumableIds} {...rowProps} />
      {index < 0 && inspector}
      {run.tags.length > 0 && (
        <button type="button" class={styles.tags} data-anchor="tag" onClick={() => openInfo("run")}>
          <span class="sr-only">
            {formatLabelled(t("tokens"), joinLabels(run.tags.map(({ tag }) => getItemTitle({ kind: "tag", id: tag }))))}
          </span>
          {run.tags.slice(0, 4).map(({ tag }, index) => (
            <ItemArt key={index} item={{ kind: "tag", id: tag }} />
          ))}
        </button>
      )}
    </div>
  );
}
