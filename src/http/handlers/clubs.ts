import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { ClubCommand } from "../../domain/club/commands.ts";
import { escapeSpreadsheetText, formatCsv } from "../../domain/club/csv.ts";
import { assertDiskSpace } from "../../objects/base/disk.ts";
import { ignoreErrors } from "../../objects/base/rpc.ts";
import type { Env } from "../../objects/env.ts";
import type { RecordLocations } from "../../objects/interfaces.ts";
import { decompressRecord } from "../../objects/player/records.ts";
import { createRoom, findClub, getClub, getPlayer, getRoom } from "../../objects/stubs.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { getInvitePath, HOUSE } from "../../protocol/club-links.ts";
import type { ClubView, EventView, Invitation, Standing } from "../../protocol/club-responses.ts";
import { createError } from "../../protocol/errors.ts";
import { generateCode } from "../../runtime/generate-code.ts";
import type { Caller, HandlerInput, Handlers, HttpContext } from "../handler.ts";
import { paginateList } from "../paginate.ts";
import { buildRoomPlan } from "../room-plans.ts";
import { connectSocket, getRoomUrls } from "./rooms.ts";

type ClubInput<Params = object> = HandlerInput<{ readonly id: string } & Params, unknown, unknown, Caller>;

function executeCommand({ env, params, caller }: ClubInput, command: ClubCommand): Promise<void> {
  return findClub(env, params.id).call("execute", caller, command);
}

async function executeAndGetClub(input: ClubInput, command: ClubCommand): Promise<ClubView> {
  await executeCommand(input, command);
  // The command may have taken the caller's role.
  return getClub(input.env, input.params.id).call("getView", { ...input.caller, requiredRole: "visitor" });
}

async function executeAndGetEvent(
  input: ClubInput<{ readonly event: string }>,
  command: ClubCommand,
): Promise<EventView> {
  await executeCommand(input, command);
  return getClub(input.env, input.params.id).call("getEvent", input.caller, input.params.event);
}

function buildInvitation(c: HttpContext, id: string, invite = ""): Invitation {
  return { id, url: new URL(getInvitePath(id, invite), c.req.url).href, invite };
}

/** Returns the `columns` of `lines` as CSV, to be saved as `fileName`. */
function exportCsv<Line extends Record<Column, string | number | null>, Column extends string>(
  c: HttpContext,
  fileName: string,
  columns: readonly Column[],
  lines: readonly Line[],
): string {
  c.header("Content-Disposition", `attachment; filename="${fileName}"`);
  const toCell = (value: string | number | null) => (typeof value === "string" ? escapeSpreadsheetText(value) : value);
  return formatCsv(
    columns,
    lines.map((line) => columns.map((column) => toCell(line[column]))),
  );
}

/** A player's copy outlasts the room. If none is readable yet, the room decides the response. */
async function fetchClubRecord(env: Env, { room, match, copies }: RecordLocations): Promise<ReadableStream> {
  for (const { player, entry } of copies) {
    const chunks = await getPlayer(env, player)
      .call("getRecord", entry)
      .catch(ignoreErrors("not-in-history", "record-sealed", "record-gone"));
    if (chunks) return decompressRecord(chunks);
  }
  const json = await getRoom(env, room)
    .call("getRecord", match)
    .catch(ignoreErrors("no-such-room", "no-such-match", "not-finished"));
  if (!json) throw createError("no-club-record");
  return json;
}

export const CLUB_HANDLERS: Handlers<"Clubs"> = {
  "POST /clubs": async ({ c, env, caller, body }) => {
    assertDiskSpace();
    const id = bytesToHex(randomBytes(8));
    return buildInvitation(c, id, await getClub(env, id).call("create", id, caller, body));
  },

  "GET /clubs/{id}": ({ env, params, caller }) => findClub(env, params.id).call("getView", caller),
  "PATCH /clubs/{id}": (input) => executeAndGetClub(input, { type: "update", changes: input.body }),
  "DELETE /clubs/{id}": (input) => executeCommand(input, { type: "dissolve" }),
  "GET /clubs/{id}/socket": ({ c, env, params }) => connectSocket(c, findClub(env, params.id)),
  "GET /clubs/{id}/invites/{invite}": ({ env, params }) =>
    findClub(env, params.id).call("previewInvite", params.invite),

  "POST /clubs/{id}/invites": async (input) =>
    buildInvitation(input.c, input.params.id, (await executeAndGetClub(input, { type: "renewInvite" })).invite),

  "POST /clubs/{id}/members": (input) => executeAndGetClub(input, { type: "join", invite: input.body.invite ?? "" }),
  "PATCH /clubs/{id}/members/{player}": (input) =>
    executeAndGetClub(input, { type: "setRole", player: input.params.player, role: input.body.role }),
  "DELETE /clubs/{id}/members/{player}": (input) =>
    executeCommand(input, { type: "remove", player: input.params.player }),
  "PUT /clubs/{id}/bans/{player}": (input) => executeCommand(input, { type: "ban", player: input.params.player }),
  "DELETE /clubs/{id}/bans/{player}": (input) => executeCommand(input, { type: "unban", player: input.params.player }),

  "POST /clubs/{id}/tables": async ({ c, env, games, params: { id }, caller, body }) => {
    const { houseRules, bannedPlayers } = await findClub(env, id).call("prepareTable", caller, body.game);
    const plan = await buildRoomPlan(c, games, body.deal ? body : { options: houseRules, ...body });
    const code = await createRoom(env, { ...plan, bannedPlayers, club: { id } }, generateCode, body.locationHint);
    await getClub(env, id).call("listTable", caller, code, { game: plan.game, name: plan.name });
    return getRoomUrls(c, code);
  },

  "POST /clubs/{id}/options": ({ env, params, caller, body }) =>
    findClub(env, params.id).call("resolveOptions", caller, body),
  "GET /clubs/{id}/standings": ({ env, params, caller, query }) =>
    findClub(env, params.id).call("listStandings", caller, query),

  "GET /clubs/{id}/standings.csv": async ({ c, env, params, caller, query }) => {
    const items: Standing[] = [];
    let after: string | undefined;
    do {
      const page = await findClub(env, params.id).call("listStandings", caller, {
        ...query,
        after,
        limit: CLUB_LIMITS.members,
      });
      items.push(...page.items);
      after = page.next ?? undefined;
    } while (after);
    return exportCsv(c, "standings.csv", ["rank", "name", "played", "won", "points", "rating"], items);
  },

  "GET /clubs/{id}/head-to-head/{player}": async ({ env, params, caller, query }) =>
    paginateList(await findClub(env, params.id).call("listRivals", caller, query.game, params.player), query),

  "POST /clubs/{id}/seasons": (input) => executeAndGetClub(input, { type: "newSeason" }),
  "GET /clubs/{id}/matches": ({ env, params, caller, query }) =>
    findClub(env, params.id).call("listMatches", caller, query),

  "GET /clubs/{id}/matches/{match}/record": async ({ env, params, caller }) =>
    fetchClubRecord(env, await findClub(env, params.id).call("getRecordLocations", caller, params.match)),

  "GET /clubs/{id}/events": ({ env, params, caller, query }) =>
    findClub(env, params.id).call("listEvents", caller, query),
  "POST /clubs/{id}/events": ({ env, params, caller, body }) =>
    findClub(env, params.id).call("createEvent", caller, body),
  "GET /clubs/{id}/events/{event}": ({ env, params, caller }) =>
    findClub(env, params.id).call("getEvent", caller, params.event),

  "GET /clubs/{id}/events/{event}/standings.csv": async ({ c, env, params, caller }) => {
    const { standings } = await findClub(env, params.id).call("getEvent", caller, params.event);
    return exportCsv(c, "event.csv", ["rank", "name", "played", "won", "points"], standings);
  },

  "POST /clubs/{id}/events/{event}/start": (input) =>
    executeAndGetEvent(input, { type: "startEvent", ...input.params }),
  "POST /clubs/{id}/events/{event}/end": (input) => executeAndGetEvent(input, { type: "endEvent", ...input.params }),
  "PUT /clubs/{id}/events/{event}/players/{player}": (input) =>
    executeAndGetEvent(input, { type: "signUp", ...input.params }),
  "DELETE /clubs/{id}/events/{event}/players/{player}": (input) =>
    executeAndGetEvent(input, { type: "withdraw", ...input.params }),
  "POST /clubs/{id}/events/{event}/replacements": (input) =>
    executeAndGetEvent(input, { type: "replace", ...input.params, replacement: input.body }),
  "POST /clubs/{id}/events/{event}/corrections": (input) =>
    executeAndGetEvent(input, { type: "correct", ...input.params, correction: input.body }),

  "GET /clubs/{id}/webhooks": async ({ env, params, caller, query }) =>
    paginateList(await findClub(env, params.id).call("listWebhooks", caller), query),
  "POST /clubs/{id}/webhooks": ({ env, params, caller, body }) =>
    findClub(env, params.id).call("addWebhook", caller, body.url),
  "DELETE /clubs/{id}/webhooks/{webhook}": (input) => executeCommand(input, { type: "removeWebhook", ...input.params }),

  "GET /tables": async ({ env, query }) => {
    const { enabled, items } = await getClub(env, HOUSE).call("listPublicTables");
    return { enabled, ...paginateList(items, query) };
  },
};
