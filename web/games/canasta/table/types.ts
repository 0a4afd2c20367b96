import type {
  CanastaAction,
  CanastaEvent,
  CanastaOptions,
  CanastaView,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { Position, TableProps } from "../../../kit/game/contract.ts";

export type CanastaPosition = Position<CanastaOptions, CanastaView, CanastaEvent>;

export interface CanastaTableProps extends TableProps<CanastaOptions, CanastaAction, CanastaView, CanastaEvent> {
  /** Set only in a lesson: the move to guide the player to, or `null` between their turns. */
  readonly lessonMove?: CanastaAction | null;
}
