import { requireGame } from "../domain/club/options.ts";
import type { Deal } from "../domain/room/match-spec.ts";
import { parseRoomName, validateName } from "../domain/room/names.ts";
import { DEFAULT_SETTINGS, resolveOptions, resolveSettings, validateSameCards } from "../domain/room/options.ts";
import type { RoomPlan } from "../domain/room/plan.ts";
import type { Game } from "../engine/game.ts";
import { findRoom } from "../objects/stubs.ts";
import { ApiError, createBadRequest, createFieldError, createRefusal, unwrapResult } from "../protocol/errors.ts";
import type { NewRoom } from "../protocol/http.ts";
import { parseRoomCode } from "../protocol/room-code.ts";
import type { MatchAddress } from "../protocol/server-frames.ts";
import { cleanText } from "../protocol/text.ts";
import { hashSecret } from "../records/hash.ts";
import { getBearerKey } from "./access.ts";
import type { HttpContext } from "./handler.ts";

async function findDeal(c: HttpContext, game: Game, input: MatchAddress): Promise<{ deal: Deal; options: unknown }> {
  const room = parseRoomCode(input.room);
  if (!room) throw createFieldError("deal.room", createRefusal("bad-code"), 400);
  const head = await findRoom(c.env, room)
    .call("getRecordHead", input.match, getBearerKey(c) ?? "")
    .catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      throw createFieldError(error.refusal.code === "no-such-room" ? "deal.room" : "deal.match", error.refusal);
    });
  if (head.game !== game.id) throw createBadRequest(`deal: that match was of ${head.game}, not ${game.id}`);
  const deal: Deal = { kind: "repeated", of: { room, match: input.match }, seed: head.seed, stirs: head.stirs };
  return { deal, options: game.optionsSchema.parse(head.options) };
}

function planSeats(input: NonNullable<NewRoom["seats"]>, count: number): RoomPlan["seats"] {
  if (input.length !== count) throw createBadRequest(`seats: these options have ${count} seats, not ${input.length}`);
  return input.map((entry, seat) => {
    if (!entry?.token) return entry?.bot ? { bot: entry.bot } : null;
    const first = input.findIndex((other) => other?.token === entry.token);
    if (first < seat) throw createBadRequest(`seats[${seat}].token: seat ${first} is kept for the same token`);
    const refused = validateName(entry.name ?? "");
    if (refused) throw createFieldError(`seats[${seat}].name`, refused);
    return { tokenHash: hashSecret(entry.token), name: cleanText(entry.name ?? "") || undefined };
  });
}

/** Checks all that a room's body asks for. Throws an `ApiError` that names the field. */
export async function buildRoomPlan(c: HttpContext, games: readonly Game[], body: NewRoom): Promise<RoomPlan> {
  const game = requireGame({ games }, body.game);
  const { settings } = unwrapResult(resolveSettings(game, DEFAULT_SETTINGS, body.settings));
  const name = body.name === undefined ? undefined : unwrapResult(parseRoomName(body.name)).name;
  const source = body.deal && (await findDeal(c, game, body.deal));
  const { options } = unwrapResult(resolveOptions(game, body.options ?? source?.options ?? {}));
  const otherCards = source && validateSameCards(game, source.deal, source.options, options);
  if (otherCards) throw createFieldError("deal and options", otherCards);
  return {
    game: game.id,
    options,
    settings,
    name,
    host: body.hostToken === undefined ? undefined : { tokenHash: hashSecret(body.hostToken) },
    seats: body.seats && planSeats(body.seats, game.seats(options)),
    startWhenFull: body.startWhenFull,
    deal: source?.deal,
  };
}
