import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../kit/routing/lazy.tsx";

export const replayFeature: Feature = {
  routes: {
    "/replay": () => import("./record-page.tsx"),
    "/r/:code/replay/:match": () => import("./replay-page.tsx"),
  },
  slots: {
    recordCheck: lazy(async () => (await import("./record-check.tsx")).RecordCheck),
  },
};
