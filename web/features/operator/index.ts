import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../kit/routing/lazy.tsx";

export const operatorFeature: Feature = {
  routes: {
    "/admin": () => import("./page.tsx"),
  },
  slots: {
    homeTop: lazy(async () => (await import("./notice.tsx")).Notice),
  },
};
