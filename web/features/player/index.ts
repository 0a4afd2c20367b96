import { h } from "preact";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../kit/routing/lazy.tsx";
import { requestReload } from "../../kit/routing/release.ts";
import { player } from "../../kit/session/identity.ts";
import { loadPendingMerges } from "./pending-merges.ts";

const RecentMatches = lazy(async () => (await import("./summary/recent-matches.tsx")).RecentMatches);

export const playerFeature: Feature = {
  routes: {
    "/me": () => import("./history/history-page.tsx"),
    "/me/data": () => import("./data-page.tsx"),
    "/me/devices": () => import("./devices/devices-page.tsx"),
    "/me/link": () => import("./devices/sign-in-page.tsx"),
    "/me/replay/:id": () => import("./history/replay-page.tsx"),
    "/me/stats": () => import("./stats/stats-page.tsx"),
  },
  slots: {
    // A visitor without a player never downloads this module.
    homeBottom: () => player.value && h(RecentMatches, {}),
    gameStanding: lazy(async () => (await import("./summary/standing.tsx")).Standing),
    turnAlerts: lazy(async () => (await import("./push/turn-alerts.tsx")).TurnAlerts),
  },
  start() {
    if (loadPendingMerges().length > 0) import("./merge.ts").then((module) => module.runMerges(), requestReload);
  },
  clearPlayerData: async () => (await import("./push/subscription.ts")).deleteSubscription(),
};
