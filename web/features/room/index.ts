import type { Feature } from "../../kit/feature.ts";

export const roomFeature: Feature = {
  routes: {
    "/r/:code": () => import("./room-page.tsx"),
  },
};
