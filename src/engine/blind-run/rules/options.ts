import type { ChallengeId, DeckId, PresetId, StakeId, VersusFormat } from "./ids.ts";

export const MAX_SEED_LENGTH = 64;
export const DEFAULT_LIVES = 4;
export const MAX_LIVES = 9;

interface SharedOptions {
  readonly preset: PresetId;
  /** In `starter`, `deck` and `stake` keep their defaults and have no effect. */
  readonly deck: DeckId;
  readonly stake: StakeId;
  /** Starting inventory and rule overrides. Requires the `standard` preset and the default deck and stake. */
  readonly challenge?: ChallengeId;
}

export interface SoloOptions extends SharedOptions {
  readonly players: 1;
  /** Upper case, without spaces. As secret as a random seed. */
  readonly seed?: string;
}

export interface VersusOptions extends SharedOptions {
  readonly players: 2;
  readonly format: VersusFormat;
  /** Always 1 in `survival`. */
  readonly lives: number;
  /** A player who is ready for a duel may run the other's clock. In survival, the last run left is timed. */
  readonly clocks: boolean;
  /** Each player's hands in a duel are timed. */
  readonly duelClock: boolean;
}

export type BlindRunOptions = SoloOptions | VersusOptions;

/** `seed` is refused with two players; `format`, `lives`, `clocks` and `duelClock` are refused with one. */
export interface BlindRunOptionsInput {
  preset?: PresetId;
  players?: 1 | 2;
  deck?: DeckId;
  stake?: StakeId;
  challenge?: ChallengeId;
  seed?: string;
  format?: VersusFormat;
  lives?: number;
  clocks?: boolean;
  duelClock?: boolean;
}
