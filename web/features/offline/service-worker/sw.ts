// Precaches the page for offline use. A new release activates immediately; `outdated-assets.ts` supports open tabs.
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { deleteOutdatedAssetsIfUnused, fetchOutdatedAsset, retainOutdatedAssets } from "./outdated-assets.ts";
import { openNotifiedRoom, showPush } from "./push.ts";

declare const self: ServiceWorkerGlobalScope;

const NAVIGATION_TIMEOUT_MS = 3000;

/** Network first, so that a reload finds a new release. Falls back to the precache on a timeout, 429 or 5xx. */
async function handleNavigation({ request, event }: { request: Request; event: ExtendableEvent }): Promise<Response> {
  event.waitUntil(deleteOutdatedAssetsIfUnused(self.clients));
  const networkResponse = fetch(request);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NAVIGATION_TIMEOUT_MS));
  const response = await Promise.race([networkResponse, timeout]).catch(() => undefined);
  const serverIsDown = !response || response.status === 429 || response.status >= 500;
  return serverIsDown ? ((await matchPrecache("/index.html")) ?? networkResponse) : response;
}

const files = self.__WB_MANIFEST;

// The first route that matches is used.
registerRoute(new NavigationRoute(handleNavigation, { denylist: [/^\/api\//] }));
precacheAndRoute(files);
registerRoute(({ url }) => url.pathname.startsWith("/assets/"), fetchOutdatedAsset);

self.addEventListener("install", (event) => {
  const paths = files.map((file) => `/${typeof file === "string" ? file : file.url}`);
  event.waitUntil(retainOutdatedAssets(paths).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(showPush(self.registration, event.data?.json())));
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openNotifiedRoom(self.clients, event.notification)),
);
