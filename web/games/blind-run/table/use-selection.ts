import { useLayoutEffect, useState } from "preact/hooks";
import {
  type BlindRunAction,
  type BlindRunView,
  type PieceId,
  whyNot,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { Refusal } from "../../../../src/engine/game.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { sounds } from "../sound/index.ts";
import { describeRefusal } from "./describe.ts";

export interface CardSelection {
  readonly selectedIds: readonly PieceId[];
  toggleCard(card: PieceId): void;
  clear(): void;
}

const LOCKED: Refusal = { code: "card-locked", message: "" };

export function showRefusal(refusal: Refusal): void {
  sounds.play("refused");
  showToast(describeRefusal(refusal) ?? refusal.message);
}

/** Tracks the selected cards. A hint replaces the selection, and a card locked by the boss is always selected. */
export function useSelection(view: BlindRunView, hint: BlindRunAction | undefined): CardSelection {
  const [pickedIds, setPickedIds] = useState<readonly PieceId[]>([]);
  useLayoutEffect(() => {
    if (hint && "cards" in hint && hint.type !== "orderHand") setPickedIds(hint.cards ?? []);
  }, [hint]);
  const hand = view.playerState?.hand.map(({ id }) => id) ?? [];
  const selectedIds = hand.filter((id) => pickedIds.includes(id) || id === view.blindState.lockedCard);

  function toggleCard(card: PieceId): void {
    const cards = selectedIds.includes(card) ? selectedIds.filter((id) => id !== card) : [...selectedIds, card];
    const refusal = card === view.blindState.lockedCard ? LOCKED : whyNot(view, { type: "play", cards });
    if (refusal?.code === "too-many-cards" || refusal === LOCKED) showRefusal(refusal);
    else {
      setPickedIds(cards);
      sounds.play(cards.includes(card) ? "lift" : "lower", 1 + cards.length / 12);
    }
  }
  return { selectedIds, toggleCard, clear: () => setPickedIds([]) };
}
