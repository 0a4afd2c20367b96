import type { ComponentChildren } from "preact";
import type { GameStats, HistoryEntry } from "../../../src/protocol/players.ts";

/** A game's contribution to the player's history and statistics pages. See `GameEntry.loadStatistics`. */
export interface GameStatistics {
  /** Rendered below the wins and streaks that are common to all games. */
  Statistics(props: { readonly stats: GameStats }): ComponentChildren;
  /** Returns a short description of a match's options, for its row in the history. */
  describeSetup(entry: HistoryEntry): string | undefined;
  /** Overrides the default list of each side's score. */
  formatScore?(entry: HistoryEntry): string | undefined;
}

/** Returns the option `name` if it is a string. `options` is untyped, because any earlier release may have stored it. */
export function getStringOption({ options }: HistoryEntry, name: string): string | undefined {
  const value: unknown = typeof options === "object" && options ? Reflect.get(options, name) : undefined;
  return typeof value === "string" ? value : undefined;
}
