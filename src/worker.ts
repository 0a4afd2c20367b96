// The entry point, and the only server file that lists the games.
import * as z from "zod";
import type { GamePlugin } from "./domain/game-plugin.ts";
import { blindRunPlugin } from "./games/blind-run/index.ts";
import { canastaPlugin } from "./games/canasta/index.ts";
import { createApp } from "./http/app.ts";
import { setErrorListener } from "./objects/base/log.ts";
import { ClubObject } from "./objects/club/club-object.ts";
import { DailyObject } from "./objects/daily/daily-object.ts";
import { PlayerObject } from "./objects/player/player-object.ts";
import { countError } from "./objects/telemetry.ts";
import { RoomObject } from "./room-object.ts";

/** The action schemas are compiled here, since a worker may generate code only while it starts. */
const GAMES = [canastaPlugin, blindRunPlugin].map(
  ({ game, ...plugin }): GamePlugin => ({ ...plugin, game: { ...game, actionSchema: z.compile(game.actionSchema) } }),
);

export class Room extends RoomObject {
  protected readonly games = GAMES;
}

export class Player extends PlayerObject {
  protected readonly games = GAMES;
}

export class Club extends ClubObject {
  protected readonly games = GAMES;
}

export class Daily extends DailyObject {
  protected readonly games = GAMES;
}

export { KeyStore } from "./objects/key-store/key-store-object.ts";
export { Operator } from "./objects/operator/operator-object.ts";

setErrorListener(countError);

export default createApp(GAMES.map(({ game }) => game));
