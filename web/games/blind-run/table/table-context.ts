import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type {
  BlindRunAction,
  BlindRunEvent,
  BlindRunOptions,
  BlindRunView,
  LastHand,
  PieceId,
  PlayerState,
  RunView,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import type { Ending, Position, TableProps } from "../../../kit/game/contract.ts";

export type RunPosition = Position<BlindRunOptions, BlindRunView, BlindRunEvent>;
export type RunEnding = Ending<BlindRunOptions, BlindRunView, BlindRunEvent>;
export type RunProps = TableProps<BlindRunOptions, BlindRunAction, BlindRunView, BlindRunEvent>;

export type InfoTab = "hands" | "deck" | "last" | "run";

/** The displayed state of one run, and its actions. */
export interface TableState {
  /** During scoring, the intermediate view for the steps shown so far. */
  readonly view: BlindRunView;
  readonly run: RunView;
  readonly player: PlayerState;
  /** `run.lastHand`, with the full trace if this page received it. */
  readonly lastHand: LastHand | undefined;
  /** False for a spectator, in a replay and after the match ends. */
  readonly canAct: boolean;
  /** True while an action is pending or being animated. */
  readonly busy: boolean;
  readonly hint: BlindRunAction | undefined;
  /** The ids of the selected cards, in hand order. */
  readonly selectedIds: readonly PieceId[];
  toggleCard(card: PieceId): void;
  /** Sends `action`, or shows why the rules would refuse it. Resolves to whether it was accepted. */
  sendAction(action: BlindRunAction): Promise<boolean>;
  /** Opens a tab of the info dialog, or closes the dialog for `undefined`. */
  openInfo(page: InfoTab | undefined): void;
}

export const NO_EVENTS: readonly BlindRunEvent[] = [];

export const TableContext = createContext<TableState | undefined>(undefined);

export function useTable(): TableState {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable was called outside a TableContext.Provider");
  return table;
}

/** Returns the seat whose run `view` contains. */
export function getDisplayedSeat(view: BlindRunView): Seat {
  return view.rival?.seat === 0 ? 1 : 0;
}

/** Reorders the pair `bySeat` so that the displayed seat is first. */
export function sortOwnFirst<Item>(view: BlindRunView, bySeat: readonly Item[]): Item[] {
  return getDisplayedSeat(view) === 0 ? [...bySeat] : bySeat.toReversed();
}
