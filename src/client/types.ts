import type { Game } from "../engine/game.ts";
import type { GameId, games } from "../engine/registry.ts";
import type { Details, SnapshotFrame } from "../protocol/server-frames.ts";

/** A game's id, or `unknown` for a room whose game is not known yet. */
type GameOf<Id> = Id extends GameId ? (typeof games)[Id] : Game;

export type OptionsOf<Id> = GameOf<Id>["optionsSchema"]["_zod"]["output"];
export type OptionsInputOf<Id> = GameOf<Id>["optionsSchema"]["_zod"]["input"];
export type ActionOf<Id> = ReturnType<GameOf<Id>["fallback"]>;
export type ViewOf<Id> = ReturnType<GameOf<Id>["view"]>;
export type EventOf<Id> = NonNullable<ReturnType<GameOf<Id>["viewEvent"]>>;

export type FrameOf<Id> = SnapshotFrame<OptionsOf<Id>, ActionOf<Id>, ViewOf<Id>, EventOf<Id>>;

/** The latest frame, merged with the details of earlier frames. */
export type Snapshot<Id = unknown> = FrameOf<Id> &
  Details<OptionsOf<Id>, EventOf<Id>> & {
    /** The first of a connection: events may have been missed, so show it without animation. */
    readonly resync: boolean;
  };

export type { GameId };
