import type { Run } from "./rules/run.ts";
import type { BlindRunState } from "./state.ts";

/** Release 1.0 stored no `revision`. All other fields added since are optional. */
type StoredState = Omit<BlindRunState, "runs"> & { runs: (Omit<Run, "revision"> & { revision?: number })[] };

export function migrate(state: StoredState, from: number): BlindRunState {
  return { ...state, runs: state.runs.map((run) => ({ ...run, revision: run.revision ?? from })) };
}
