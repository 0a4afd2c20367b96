import type { Tagged } from "../../../../src/engine/game.ts";
import type { GameTable, Position } from "../../../kit/game/contract.ts";
import { t } from "./locales/index.ts";

/** The length of the `log` prop that a table receives. */
export const TABLE_LOG_LINES = 6;

export interface LogStep {
  readonly position: Position;
  readonly events: readonly Tagged[];
}

export function describeStep(table: GameTable, { position, events }: LogStep): string[] {
  const { playedFor, seats } = position;
  const readerPosition = playedFor?.seat === position.seat ? { ...position, seat: null } : position;
  const lines = events.flatMap((event) => table.describe(event, readerPosition) ?? []);
  if (!playedFor || playedFor.by === "bot") return lines;
  const prefix = t(`playedFor.${playedFor.by}`, { name: seats[playedFor.seat]?.name ?? "" });
  return lines.map((line, index) => (index === 0 ? `${prefix} ${line}` : line));
}

/** Returns the last `count` lines, oldest first. They are not cached, so they follow a change of language. */
export function getLastLines<Step>(
  steps: readonly Step[],
  count: number,
  describe: (step: Step) => string[],
): string[] {
  const lines: string[] = [];
  for (const step of steps.toReversed()) {
    if (lines.unshift(...describe(step)) >= count) break;
  }
  return lines.slice(-count);
}
