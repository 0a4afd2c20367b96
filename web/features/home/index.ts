import type { Feature } from "../../kit/feature.ts";

export const homeFeature: Feature = {
  routes: {
    "/": () => import("./home.tsx"),
  },
};
