export type { BotLevel } from "../bots/bot.ts";
export type { Command, Settings } from "../protocol/client-frames.ts";
export type { NewEvent } from "../protocol/club-requests.ts";
export type {
  ClubMatch,
  ClubTable,
  ClubView,
  DailyEntry,
  EventSummary,
  EventView,
  Leaderboard,
  Rival,
  Standing,
} from "../protocol/club-responses.ts";
export type { CreatedRoom, GameList, MatchRecord, RoomSummary } from "../protocol/http.ts";
export type { ServerSettings, ServerStatus, WatchedRoom } from "../protocol/operator.ts";
export type { Page } from "../protocol/pages.ts";
export type { Credentials, DeviceInfo, GameStats, HistoryEntry, MySeat } from "../protocol/players.ts";
export { parseRoomCode } from "../protocol/room-code.ts";
export type {
  ChatLine,
  MatchNote,
  PersonInfo,
  RoomInfo,
  SeatInfo,
  TimerInfo,
  WaitInfo,
} from "../protocol/server-frames.ts";
export { displayName } from "../protocol/text.ts";
export {
  ClubClient,
  createClub,
  enterDaily,
  getDailyEntry,
  getLeaderboard,
  listPublicTables,
  previewInvite,
} from "./club-client.ts";
export { type FollowOptions, followClub } from "./club-feed.ts";
export { ClosedError, OfflineError, RefusedError } from "./errors.ts";
export { createRoom, getRecord, getRoom, listGames } from "./http.ts";
export { getNotice, OperatorClient } from "./operator-client.ts";
export { createPlayer, PlayerClient, passkeySignInOptions, signIn, signInWithPasskey } from "./player-client.ts";
export { type ConnectionStatus, type JoinOptions, joinRoom, RoomClient } from "./room-client.ts";
export { newEntropy, newToken } from "./secrets.ts";
export type { ActionOf, EventOf, GameId, OptionsInputOf, OptionsOf, Snapshot, ViewOf } from "./types.ts";
