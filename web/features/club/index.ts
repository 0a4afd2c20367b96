import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../kit/routing/lazy.tsx";

export const clubFeature: Feature = {
  routes: {
    "/c/:id": () => import("./club-page.tsx"),
    "/c/:id/events/:event": () => import("./events/event-page.tsx"),
    "/c/:id/join/:invite": () => import("./join-page.tsx"),
    "/c/:id/matches/:match": () => import("./replay-page.tsx"),
    "/clubs": () => import("./clubs-page.tsx"),
    "/daily/:game": () => import("./daily/daily-page.tsx"),
    "/tables": () => import("./tables-page.tsx"),
  },
  slots: {
    homeTop: lazy(async () => (await import("./home/parts.tsx")).MyClubs),
    homeBottom: lazy(async () => (await import("./home/parts.tsx")).CommunityLinks),
    clubLink: lazy(async () => (await import("./room/club-navigation.tsx")).ClubNavigation),
  },
};
