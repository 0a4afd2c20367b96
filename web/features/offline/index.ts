import type { Feature } from "../../kit/feature.ts";
import { loadWithMessages } from "../../kit/i18n/language.ts";
import { lazy } from "../../kit/routing/lazy.tsx";
import { prepareForOffline, sendRecords } from "./install.ts";
import { localPlay } from "./preferences.ts";

export const offlineFeature: Feature = {
  routes: {
    "/local/:code": () => import("./room-page.tsx"),
    "/local/:code/replay/:match": () => import("./replay-page.tsx"),
  },
  slots: {
    homeTop: lazy(async () => (await import("./home-parts.tsx")).LocalGames),
    homeBottom: lazy(async () => (await import("./home-parts.tsx")).OfflineSettings),
  },
  localRoomHost: {
    isPreferred: () => localPlay.value.always,
    createRoom: async (...args) => (await loadWithMessages(import("./create-local-room.ts"))).createLocalRoom(...args),
  },
  start: prepareForOffline,
  flushPlayerData: sendRecords,
  clearPlayerData: async () => (await import("./host/database.ts")).clearDatabase(),
};
