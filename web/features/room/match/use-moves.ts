import { useCallback, useState } from "preact/hooks";
import { ClosedError, RefusedError } from "../../../../src/client/errors.ts";
import type { Tagged } from "../../../../src/engine/game.ts";
import type { GameTable, TableProps } from "../../../kit/game/contract.ts";
import { formatError, showError } from "../../../kit/network/errors.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import type { LiveStep } from "../live-steps.ts";
import type { Pacer } from "../pacer.ts";
import type { RoomProps } from "../room-props.ts";
import type { PendingMove } from "./prediction.ts";

export interface MatchProps extends RoomProps {
  readonly pacer: Pacer<LiveStep>;
  readonly table: GameTable;
}

/** Returns the table props that send actions and request hints. */
export function useMoves({ session, latest, pacer, table }: MatchProps): Pick<
  TableProps,
  "send" | "pending" | "hint" | "askHint"
> & {
  readonly pendingMove: PendingMove | undefined;
} {
  const [inFlight, setInFlight] = useState<readonly PendingMove[]>([]);
  const [hint, setHint] = useState<{ action: Tagged | undefined; step: number }>();
  const send = useCallback(
    async (actionOrActions: Tagged | readonly Tagged[]): Promise<boolean> => {
      const pendingMove = { actions: [actionOrActions].flat(), turn: pacer.newest.snapshot.you.step };
      setInFlight((others) => [...others, pendingMove]);
      try {
        const [first, ...rest] = pendingMove.actions;
        if (first)
          await (rest.length > 0 ? session.client.actTogether(pendingMove.actions) : session.client.act(first));
        await pacer.waitForOwnSteps();
        return true;
      } catch (error) {
        const gameMessage = error instanceof RefusedError ? table.refusalText(error) : undefined;
        if (!(error instanceof ClosedError)) showToast(gameMessage ?? formatError(error), "problem");
        return false;
      } finally {
        setInFlight((all) => all.filter((other) => other !== pendingMove));
      }
    },
    [session, pacer, table],
  );
  const { you, room, settings } = latest;
  const canRequestHint =
    settings.hints && you.seat !== null && room.toAct.includes(you.seat) && !pacer.showing.value.behind;
  const askHint = (): void => {
    session.client
      .command({ type: "hint" }, { resend: false })
      .then((response) => setHint({ action: response.hint, step: response.you.step }), showError);
  };
  return {
    send,
    pending: inFlight.length > 0,
    pendingMove: inFlight[0],
    hint: canRequestHint && hint?.step === you.step ? hint.action : undefined,
    askHint: canRequestHint ? askHint : undefined,
  };
}
