import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Contest, runArena } from "../bot-kit/arena.ts";
import type { Player } from "../bot-kit/turn.ts";
import { formatWinRate } from "../bot-kit/wilson.ts";
import { BOT_LEVELS } from "../bots/bot.ts";
import { resolveOptions } from "../domain/room/options.ts";
import { findGame, games } from "../engine/registry.ts";
import { UserError } from "./errors.ts";

interface ArenaFlags {
  readonly game?: string;
  readonly options: string;
  readonly against: string;
  readonly games: number;
  readonly json?: string;
}

function parseOptions(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(`--options must be JSON, such as '{"preset":"classic"}', and is ${text}`);
  }
}

function createContest(id: string, flags: ArenaFlags): Contest {
  const game = findGame(id.trim().toLowerCase());
  if (!game) throw new UserError(`--game must be one of ${Object.keys(games).join(", ")}, not "${id}".`);
  const against = BOT_LEVELS.find((level) => level === flags.against.trim().toLowerCase());
  if (!against) throw new UserError(`--against must be one of ${BOT_LEVELS.join(", ")}, not "${flags.against}".`);

  const resolved = resolveOptions(game, parseOptions(flags.options));
  if ("code" in resolved) throw new UserError(resolved.message);
  return { game: game.id, options: resolved.options, against, games: flags.games };
}

/** Imports the user's bot from `file`. An error that the module throws is not a `UserError`, so its stack is printed. */
async function loadPlayer(file: string): Promise<{ player: Player; game?: string }> {
  if (!existsSync(file)) throw new UserError(`There is no file ${file}.`);
  const { default: player, game } = await import(pathToFileURL(resolve(file)).href);
  if (typeof player !== "function")
    throw new UserError(`${file} must export, as its default, a function from a turn to an action.`);
  return { player, game: typeof game === "string" ? game : undefined };
}

export async function runArenaCommand(file: string, flags: ArenaFlags): Promise<void> {
  const { player, game = "canasta" } = await loadPlayer(file);
  const contest = createContest(flags.game ?? game, flags);
  const printProgress = (gameCount: number): void => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${gameCount < contest.games ? `${gameCount} of ${contest.games}` : ""}`);
  };
  const result = await runArena(player, { ...contest, progress: printProgress });
  const { wins, rivalWins, illegal, firstIllegal, stalls } = result;
  console.log(`${file} won ${formatWinRate(wins, contest.games)}`);
  console.log(`${contest.against} won ${formatWinRate(rivalWins, contest.games)}`);
  console.log(`Illegal moves: ${illegal}. Stalled games: ${stalls}.`);
  if (firstIllegal)
    console.log(`The first, in deal ${firstIllegal.deal}: ${JSON.stringify(firstIllegal.action)}. ${firstIllegal.why}`);
  if (flags.json) writeFileSync(flags.json, `${JSON.stringify({ ...contest, ...result }, null, 2)}\n`);
  if (illegal + stalls > 0) process.exitCode = 1;
}
