import type { JSX } from "preact";
import type { CanastaView, Card, ScoreSheet } from "../../../../src/engine/canasta/rules/index.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Confirm, Dialog } from "../../../kit/ui/dialog.tsx";
import { CardFan, PlayingCard } from "../playing-card.tsx";
import styles from "./dialogs.module.css";
import { createCardComparator, HAND_ORDERS, type HandOrder, handSettings, setHandSettings } from "./hand-order.ts";
import { t } from "./locales/index.ts";
import type { PendingConfirmation } from "./moves.ts";
import { RoundSheet } from "./round-sheet.tsx";
import { describeSlip } from "./slip-text.ts";
import type { CanastaPosition } from "./types.ts";

interface SlipDialogProps {
  readonly confirmation: PendingConfirmation;
  readonly view: CanastaView;
  readonly onClose: () => void;
}

export function SlipDialog({ confirmation: { slips, onConfirm }, view, onClose }: SlipDialogProps): JSX.Element {
  const { question, confirm } = describeSlip(slips[0], view);
  return (
    <Confirm title={question} confirm={confirm} onClose={onClose} onConfirm={onConfirm}>
      <div class="stack">
        {slips.map((slip, index) => (
          <div key={index} class={styles.slip}>
            {"card" in slip && <PlayingCard card={slip.card} />}
            <p>{describeSlip(slip, view).reason}</p>
          </div>
        ))}
      </div>
    </Confirm>
  );
}

const SAMPLE_HAND: readonly Card[] = ["4C", "4H", "4S", "9D", "KS", "KH", "2H"];

interface SortDialogProps {
  readonly onSort: (order: HandOrder) => void;
  readonly onClose: () => void;
}

export function SortDialog({ onSort, onClose }: SortDialogProps): JSX.Element {
  const selectOrder = (order: HandOrder): void => {
    setHandSettings({ order });
    onSort(order);
    onClose();
  };
  return (
    <Dialog title={t("hand.sortTitle")} onClose={onClose}>
      <div class={styles.orders}>
        {HAND_ORDERS.map((order) => (
          <Button key={order} pressed={order === handSettings.value.order} onClick={() => selectOrder(order)}>
            {t(`hand.orders.${order}`)}
            <span aria-hidden="true">
              <CardFan cards={SAMPLE_HAND.toSorted(createCardComparator(order, SAMPLE_HAND))} />
            </span>
          </Button>
        ))}
        <small>{t("hand.sortHelp")}</small>
      </div>
    </Dialog>
  );
}

interface RoundResultProps {
  readonly position: CanastaPosition;
  readonly sheet: ScoreSheet;
  readonly onClose: () => void;
}

export function RoundResult({ position, sheet, onClose }: RoundResultProps): JSX.Element {
  const continueButton = (
    <Button kind="primary" autofocus onClick={onClose}>
      {position.view.winners ? t("score.toResult") : t("score.nextRound")}
    </Button>
  );
  return (
    <Dialog
      class={styles.result}
      title={t("score.round", { round: sheet.round })}
      onClose={onClose}
      actions={continueButton}
    >
      <div data-testid="round-result">
        <RoundSheet position={position} sheet={sheet} />
      </div>
    </Dialog>
  );
}
