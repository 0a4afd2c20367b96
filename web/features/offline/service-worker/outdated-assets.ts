// A tab opened before an update still requests its own release's assets, which the server no longer serves.

const OUTDATED_CACHE = "baize-retired";

/** Copies every cached asset that is not in `retainedPaths` to `OUTDATED_CACHE`, before Workbox deletes it. */
export async function retainOutdatedAssets(retainedPaths: readonly string[]): Promise<void> {
  const outdatedCache = await caches.open(OUTDATED_CACHE);
  for (const name of (await caches.keys()).filter((other) => other !== OUTDATED_CACHE)) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const { pathname } = new URL(request.url);
      const file = pathname.startsWith("/assets/") && !retainedPaths.includes(pathname) && (await cache.match(request));
      if (file) await outdatedCache.put(pathname, file);
    }
  }
}

export async function fetchOutdatedAsset({ request }: { request: Request }): Promise<Response> {
  return (await caches.match(request, { cacheName: OUTDATED_CACHE, ignoreVary: true })) ?? fetch(request);
}

export async function deleteOutdatedAssetsIfUnused(clients: Clients): Promise<void> {
  if ((await clients.matchAll({ includeUncontrolled: true })).length === 0) await caches.delete(OUTDATED_CACHE);
}
