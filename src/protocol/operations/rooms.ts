import * as z from "zod";
import * as http from "../http.ts";
import { matchRecordSchema } from "../record.ts";
import type { OperationTable } from "./operation.ts";

const code = z.string().meta({ description: "In any case, with or without spaces and hyphens.", examples: ["K7PQ2M"] });
const ROOM_LOOKUP = { rateLimit: "LOOKUP_LIMIT", params: z.object({ code }) } as const;

export const ROOM_OPERATIONS = {
  "GET /health": {
    id: "getHealth",
    summary: "Check that the server is up",
    access: "public",
    response: http.healthSchema,
  },
  "GET /games": {
    id: "listGames",
    summary: "List the games and their options",
    access: "public",
    response: http.gameListSchema,
  },
  "POST /rooms": {
    id: "createRoom",
    summary: "Make a room",
    access: "public",
    createsRooms: true,
    rateLimit: "CREATE_LIMIT",
    body: http.newRoomSchema,
    response: http.createdRoomSchema,
    status: 201,
    errors: ["no-such-room", "no-such-match", "not-finished", "sealed", "room-locked"],
  },
  "GET /rooms/{code}": {
    id: "getRoom",
    summary: "Look at a room",
    access: "public",
    ...ROOM_LOOKUP,
    response: http.roomSummarySchema,
    errors: ["bad-code", "no-such-room"],
  },
  "GET /rooms/{code}/socket": {
    id: "openSocket",
    summary: "Join a room: send `hello` first. With no such room, it is closed with code 4404",
    access: "public",
    ...ROOM_LOOKUP,
    response: "websocket",
  },
  "GET /rooms/{code}/matches/{n}": {
    id: "getRecord",
    summary: "Download a finished match's record",
    access: "public",
    rateLimit: "LOOKUP_LIMIT",
    params: z.object({ code, n: z.coerce.number().int().min(1).describe("The match, from 1.") }),
    response: matchRecordSchema,
    errors: ["bad-code", "no-such-room", "no-such-match", "not-finished", "sealed", "room-locked"],
  },
} as const satisfies OperationTable;
