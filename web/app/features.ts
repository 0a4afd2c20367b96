import { clubFeature } from "../features/club/index.ts";
import { homeFeature } from "../features/home/index.ts";
import { offlineFeature } from "../features/offline/index.ts";
import { operatorFeature } from "../features/operator/index.ts";
import { playerFeature } from "../features/player/index.ts";
import { replayFeature } from "../features/replay/index.ts";
import { roomFeature } from "../features/room/index.ts";
import type { Feature } from "../kit/feature.ts";

/** In the order of their sections on the home page. */
export const features: readonly Feature[] = [
  homeFeature,
  roomFeature,
  replayFeature,
  operatorFeature,
  clubFeature,
  playerFeature,
  offlineFeature,
];
