import type { BotLevel } from "../../bots/bot.ts";
import type { Seat } from "../../engine/game.ts";
import type { Settings } from "../../protocol/client-frames.ts";
import type { ClubLink } from "../../protocol/notices.ts";
import type { MatchAddress } from "../../protocol/server-frames.ts";

interface DealEntropy {
  readonly seed: string;
  readonly stirs: readonly { readonly seat: Seat; readonly entropy: string }[];
}

/**
 * The source of the cards: a fresh seed with stirs, a typed seed, a seed shared by several rooms, or an earlier match.
 */
export type Deal =
  | (DealEntropy & { readonly kind: "fresh" | "typed" | "shared" })
  | (DealEntropy & { readonly kind: "repeated"; readonly of: MatchAddress });

export interface Participant {
  readonly seat: Seat;
  readonly name: string;
  readonly twin?: number;
  readonly kind: "human" | "bot";
  readonly level?: BotLevel;
  readonly bot?: true;
  /** The id of their `Person`. */
  readonly person?: number;
  readonly player?: string;
  /** The `moveCount` of the seat when they took it over. */
  readonly earlierMoveCount?: number;
}

/** The immutable parameters of a match, from which its record is built. */
export interface MatchSpec {
  readonly game: string;
  readonly rulesRevision: number;
  readonly options: unknown;
  readonly deal: Deal;
  /** By seat. */
  readonly participants: readonly Participant[];
  /** The settings at the start, and the club that receives the result. */
  readonly policy: { readonly settings: Settings; readonly club?: ClubLink };
  /** Absent for a match that began under release 1.0. */
  readonly startedAt?: number;
}
