import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type PieceId, previewHand } from "../../../../src/engine/blind-run/rules/index.ts";
import { Hand, type HandCard } from "../../../kit/table/hand.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "../locales/index.ts";
import styles from "./hand.module.css";
import { getCardLabel, joinLabels } from "./names.ts";
import piecesStyles from "./pieces.module.css";
import { RunCard } from "./run-card.tsx";
import { useTable } from "./table-context.ts";
import { useOrder } from "./use-order.ts";

/** The run's hand, in the kit's `row` layout. */
export function RunHand(): JSX.Element {
  const { view, player, canAct, busy, selectedIds, toggleCard } = useTable();
  const { pieces, move } = useOrder(player.hand, (ids) => ({ type: "orderHand", cards: ids }));
  const keysId = useId();
  const scoringIds = view.phase === "playing" ? previewHand(view, selectedIds)?.scoring : undefined;
  const cards = pieces.map((card): HandCard<PieceId> => {
    const isLocked = card.id === view.blindState.lockedCard;
    const label = joinLabels([getCardLabel(card), isLocked && t("piece.locked")]);
    return {
      id: card.id,
      label,
      selected: selectedIds.includes(card.id),
      disabled: !canAct,
      class: joinClasses(piecesStyles.piece, scoringIds?.includes(card.id) === false && styles.kicker),
      attributes: { title: label, "data-card-key": card.id },
      content: (
        <>
          <RunCard card={card} />
          {isLocked && <Icon name="lock" />}
        </>
      ),
    };
  });
  return (
    <Hand
      layout="row"
      class={styles.hand}
      label={t("round.hand")}
      describedBy={keysId}
      cards={cards}
      onToggle={toggleCard}
      onMove={busy ? undefined : move}
    >
      <p id={keysId} class={styles.keyHelp}>
        {canAct && t("round.keys")}
      </p>
    </Hand>
  );
}
