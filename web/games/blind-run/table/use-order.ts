import { useState } from "preact/hooks";
import type { BlindRunAction, PieceId } from "../../../../src/engine/blind-run/rules/index.ts";
import { moveItem } from "../../../kit/ui/use-sortable-row.ts";
import { useTable } from "./table-context.ts";

export interface Order<Piece> {
  readonly pieces: readonly Piece[];
  /** Undefined if the viewer cannot act. */
  readonly move: ((from: number, to: number) => void) | undefined;
}

/** Reorders the hand or the jokers optimistically: the new order is shown until the server responds. */
export function useOrder<Piece extends { readonly id: PieceId }>(
  stored: readonly Piece[],
  toAction: (ids: readonly PieceId[]) => BlindRunAction,
): Order<Piece> {
  const { canAct, busy, sendAction } = useTable();
  const [requestedIds, setRequestedIds] = useState<readonly PieceId[]>([]);
  const pieces = stored.toSorted((one, other) => requestedIds.indexOf(one.id) - requestedIds.indexOf(other.id));

  async function movePiece(from: number, to: number): Promise<void> {
    if (busy) return;
    const ids = moveItem(pieces, from, to).map(({ id }) => id);
    setRequestedIds(ids);
    await sendAction(toAction(ids));
    setRequestedIds((latest) => (latest === ids ? [] : latest));
  }
  return { pieces, move: canAct ? movePiece : undefined };
}
