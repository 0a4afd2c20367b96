import type { BotLevel } from "../bots/bot.ts";
import { getPublicOptions, resolveOptions } from "../domain/room/options.ts";
import type { Game, Outcome, Result, Seat, Tagged } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import { describeIssues } from "../protocol/client-frames.ts";
import { createRefusal } from "../protocol/errors.ts";
import { hashTypedSeed } from "../records/seed.ts";
import { MatchObserver, ourMove, type Player, requireGame } from "./turn.ts";
import { computeWilsonInterval } from "./wilson.ts";

export interface Contest {
  readonly game: string;
  /** The game's options, in the format used to create a room. */
  readonly options?: unknown;
  readonly against: BotLevel;
  readonly games: number;
  /** Called after each game with the number of games completed. */
  readonly progress?: (done: number) => void;
}

export interface Standing {
  readonly games: number;
  readonly wins: number;
  /** The 95% Wilson interval of `wins / games`. */
  readonly interval: readonly [number, number];
  /** Wins of the built-in bot: at the same table or, in a solo game, on the same deals. */
  readonly rivalWins: number;
  /** Number of refused actions. Each is replaced by the game's `fallback`, as in a room. */
  readonly illegal: number;
  readonly firstIllegal?: { readonly deal: number; readonly action: unknown; readonly why: string };
  /** Number of games abandoned because they exceeded the action limit or could not advance. */
  readonly stalls: number;
}

/** Action limit per game. A Canasta game takes about 1,000 actions. */
const MAX_ACTIONS = 50_000;

type OnIllegal = (action: unknown, why: string) => void;

function tryApplyAction(game: Game, state: unknown, seat: Seat, action: unknown): Result<unknown, Tagged> {
  const parsed = game.actionSchema.safeParse(action);
  if (parsed.success) return game.apply(state, seat, parsed.data);
  return { error: createRefusal("bad-action", { detail: describeIssues(parsed.error, ["action"]) }) };
}

/** Expires the running timer whose `seat` is null. Player timers never expire in the arena. */
function expireGameTimer(game: Game, state: unknown): Result<unknown, Tagged> {
  const timer = game.timers?.(state, []).find(({ running, seat }) => running && seat === null);
  return game.applyRoomAction(state, { type: "timeout", timer: timer?.id ?? "" });
}

async function playGame(
  game: Game,
  options: unknown,
  deal: number,
  getPlayer: (seat: Seat) => Player,
  onIllegal: OnIllegal,
): Promise<Outcome | null> {
  const observer = new MatchObserver(game);
  const publicOptions = getPublicOptions(game, options);
  let step: Result<unknown, Tagged> = game.setup(options, hashTypedSeed(`arena ${deal}`));
  for (let actions = 0; actions < MAX_ACTIONS && !("error" in step); actions++) {
    const { state, events }: { state: unknown; events: readonly Tagged[] } = step;
    const outcome = game.outcome(state);
    if (outcome) return outcome;
    observer.recordEvents(events);
    const [seat] = game.toAct(state);
    if (seat === undefined) step = expireGameTimer(game, state);
    else {
      // The view shares objects with `state`, so it is cloned before it reaches the caller's code.
      const action = await getPlayer(seat)(
        observer.buildTurn(seat, publicOptions, structuredClone(game.view(state, seat))),
      );
      step = tryApplyAction(game, state, seat, action);
      if (!("error" in step)) continue;
      onIllegal(action, step.error.message);
      step = game.apply(state, seat, game.fallback(state, seat));
    }
  }
  return null;
}

/**
 * Plays `player` against the built-in bot `contest.against`. Deals are deterministic, and each is played from every
 * side.
 */
export function runArena<Id>(player: Player<Id>, contest: Contest): Promise<Standing>;
export async function runArena(player: Player, contest: Contest): Promise<Standing> {
  const game = requireGame(contest.game);
  const resolved = resolveOptions(game, contest.options ?? {});
  if ("code" in resolved) throw new RangeError(resolved.message);
  const { options } = resolved;
  const sides = game.sides?.(options) ?? range(game.seats(options)).map((seat) => [seat]);
  const opponent: Player = (turn) => ourMove(turn, contest.against);
  const count = { wins: 0, rivalWins: 0, illegal: 0, stalls: 0 };
  let firstIllegal: Standing["firstIllegal"];

  for (const index of range(contest.games)) {
    const deal = Math.floor(index / sides.length) + 1;
    const side = at(sides, index % sides.length);
    const playDeal = async (sidePlayer: Player): Promise<readonly Seat[]> => {
      const outcome = await playGame(
        game,
        options,
        deal,
        (seat) => (side.includes(seat) ? sidePlayer : opponent),
        (action, why) => {
          count.illegal++;
          firstIllegal ??= { deal, action, why };
        },
      );
      if (!outcome) count.stalls++;
      return outcome?.winners ?? [];
    };
    const winners = await playDeal(player);
    const rivalWinners = sides.length > 1 ? winners.filter((seat) => !side.includes(seat)) : await playDeal(opponent);
    if (winners.some((seat) => side.includes(seat))) count.wins++;
    if (rivalWinners.length > 0) count.rivalWins++;
    contest.progress?.(index + 1);
  }
  return { games: contest.games, ...count, interval: computeWilsonInterval(count.wins, contest.games), firstIllegal };
}
