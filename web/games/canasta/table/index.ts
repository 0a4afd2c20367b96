import {
  type CanastaAction,
  type CanastaEvent,
  type CanastaOptions,
  type CanastaView,
  showMs,
} from "../../../../src/engine/canasta/rules/index.ts";
import { sumBy } from "../../../../src/engine/lists.ts";
import type { GameTable } from "../../../kit/game/contract.ts";
import { describeEvent } from "./describe.ts";
import { predictStep } from "./prediction.ts";
import { describeRefusal } from "./refusal-text.ts";
import { Scores } from "./scores.tsx";
import { Table } from "./table.tsx";

export const table: GameTable<CanastaOptions, CanastaAction, CanastaView, CanastaEvent> = {
  Table,
  // `useRoundEnd` holds later steps until the score sheet is dismissed.
  showMs: (events) => (events.some(({ type }) => type === "roundScored") ? 0 : sumBy(events, showMs)),
  predict: predictStep,
  showsRemarks: true,
  describe: describeEvent,
  Summary: Scores,
  refusalText: describeRefusal,
};
