import { dayQuerySchema } from "../club-requests.ts";
import * as operator from "../operator.ts";
import { createPageSchema } from "../pages.ts";
import { pageQuerySchema } from "../players.ts";
import type { OperationTable } from "./operation.ts";

export const OPERATOR_OPERATIONS = {
  "GET /notice": {
    id: "getNotice",
    summary: "Get the operator's notice",
    access: "public",
    rateLimit: "LOOKUP_LIMIT",
    response: operator.noticeSchema,
  },
  "GET /admin/status": {
    id: "getServerStatus",
    summary: "Get counts of rooms, players, matches and errors",
    access: "operator",
    response: operator.serverStatusSchema,
  },
  "GET /admin/metrics": {
    id: "getMetrics",
    summary: "The same, for Prometheus",
    access: "operator",
    response: "text/plain",
  },
  "GET /admin/rooms": {
    id: "listActiveRooms",
    summary: "List the active rooms",
    access: "operator",
    query: pageQuerySchema,
    response: createPageSchema(operator.watchedRoomSchema),
  },
  "DELETE /admin/rooms/{code}": {
    id: "closeRoom",
    summary: "Close a room for good",
    access: "operator",
    errors: ["bad-code", "no-such-room"],
  },
  "GET /admin/settings": {
    id: "getServerSettings",
    summary: "Get the notice, the room makers and the bans",
    access: "operator",
    response: operator.serverSettingsSchema,
  },
  "PATCH /admin/settings": {
    id: "changeServerSettings",
    summary: "Post a notice, or limit who may make rooms",
    access: "operator",
    body: operator.settingsChangeSchema,
    response: operator.serverSettingsSchema,
  },
  "PUT /admin/bans/{player}": {
    id: "banFromServer",
    summary: "Ban a player",
    access: "operator",
    errors: ["no-such-player", "list-full"],
  },
  "DELETE /admin/bans/{player}": { id: "unbanFromServer", summary: "Lift a ban", access: "operator" },
  "PUT /admin/room-makers/{player}": {
    id: "addRoomMaker",
    summary: "Let a player make rooms",
    access: "operator",
    errors: ["no-such-player", "list-full"],
  },
  "DELETE /admin/room-makers/{player}": {
    id: "removeRoomMaker",
    summary: "Take a player off that list",
    access: "operator",
  },
  "DELETE /admin/players/{player}/name": {
    id: "resetPlayerName",
    summary: "Take a name off every leaderboard",
    access: "operator",
    errors: ["no-such-player"],
  },
  "DELETE /admin/daily/{game}/players/{player}": {
    id: "strikeFromDaily",
    summary: "Take an entry off a daily's leaderboard",
    access: "operator",
    query: dayQuerySchema,
    errors: ["no-daily", "no-such-day", "no-daily-result"],
  },
} as const satisfies OperationTable;
