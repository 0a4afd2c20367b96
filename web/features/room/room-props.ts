import type { Snapshot } from "../../../src/client/types.ts";
import type { GameEntry } from "../../kit/game/contract.ts";
import type { RoomSession, SessionState } from "./session.ts";

/** The props of every component inside a joined room. */
export interface RoomProps {
  readonly session: RoomSession;
  readonly state: SessionState;
  readonly latest: Snapshot;
  readonly entry: GameEntry;
}

export interface RoomDialogProps extends RoomProps {
  readonly onClose: () => void;
}
