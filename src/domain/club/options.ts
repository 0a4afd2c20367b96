import type { Game, Seat } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import type { FormatId, OptionsDraft } from "../../protocol/club-requests.ts";
import type { ResolvedOptions } from "../../protocol/club-responses.ts";
import { createError, unwrapResult } from "../../protocol/errors.ts";
import { resolveOptions } from "../room/options.ts";
import type { Change } from "./change.ts";
import type { Club, ClubContext } from "./club.ts";
import { FORMATS } from "./formats/index.ts";

export function requireGame({ games }: Pick<ClubContext, "games">, id: string): Game {
  const game = games.find((existing) => existing.id === id);
  if (!game) throw createError("no-such-game", { games: games.map((existing) => existing.id).join(", ") });
  return game;
}

export function getSides(game: Game, options: unknown): readonly (readonly Seat[])[] {
  return game.sides?.(options) ?? range(game.seats(options)).map((seat) => [seat]);
}

/** Each layer overrides those before it. */
export function resolveLayeredOptions(game: Game, ...layers: unknown[]): unknown {
  return unwrapResult(resolveOptions(game, Object.assign({}, ...layers))).options;
}

export function resolveEventOptions(club: Club, game: Game, format: FormatId, input: object | undefined): unknown {
  const { suggested, opposed, required } = game.contest ?? {};
  const layers = input ? [input] : [club.houseRules[game.id], suggested];
  const isSupported = (options: unknown): boolean => FORMATS[format].supportsSideCount(getSides(game, options).length);
  const requested = resolveLayeredOptions(game, ...layers, required);
  const options = isSupported(requested) ? requested : resolveLayeredOptions(game, ...layers, opposed, input, required);
  if (!isSupported(options)) throw createError("format-unsuited", { format, sides: getSides(game, options).length });
  if (game.typedSeed?.(options) !== undefined) throw createError("known-deal");
  return options;
}

export function resolveDraftOptions({ club, context }: Change, draft: OptionsDraft): ResolvedOptions {
  const game = requireGame(context, draft.game);
  const options = draft.format
    ? resolveEventOptions(club, game, draft.format, draft.options)
    : resolveLayeredOptions(game, draft.options ?? club.houseRules[game.id]);
  return { options, sides: getSides(game, options) };
}
