import type { Rolldown } from "vite";

const HOME_PAGE = "/web/features/home/home.tsx";
const ROOM_PAGE = "/web/features/room/room-page.tsx";
/** Matches the modules that only a connection to a room needs. */
const ROOM_MODULE =
  /\/web\/features\/room\/|\/kit\/room\/transport|\/client\/(room-client|connection|merge-frame)|partysocket/;
const PO_FILE = /\/([\w-]+)\.po$/;

/** Returns `moduleId` and the ids of all modules that import it statically, directly or not. */
function findAncestorIds(moduleId: string, context: Rolldown.ChunkingContext): string[] {
  const ancestorIds = new Set([moduleId]);
  for (const id of ancestorIds) {
    for (const importerId of context.getModuleInfo(id)?.importers ?? []) ancestorIds.add(importerId);
  }
  return [...ancestorIds];
}

function getChunkName(moduleId: string, context: Rolldown.ChunkingContext): string | null {
  const locale = PO_FILE.exec(moduleId)?.[1];
  if (locale && context.getModuleInfo(moduleId)?.importers.length === 0) {
    return getChunkName(moduleId.replace(PO_FILE, "/index.ts"), context) && `messages-${locale}`;
  }
  const ancestorIds = findAncestorIds(moduleId, context);
  const isImportedBy = (suffix: string): boolean => ancestorIds.some((id) => id.endsWith(suffix));
  if (!isImportedBy(".html") && !isImportedBy(ROOM_PAGE)) return null;
  // A worker has no DOM, so it must not load the chunk that starts the page.
  if (ancestorIds.some((id) => context.getModuleInfo(id)?.isEntry && !id.endsWith(".html"))) return "common";
  return ROOM_MODULE.test(moduleId) && !isImportedBy(".html") && !isImportedBy(HOME_PAGE) ? "room" : "shell";
}

/**
 * Bundles all that a room link needs into three chunks, and one more for each language. Automatic splitting
 * yields some forty, which compress worse and cost more requests.
 *
 * - `shell`: the entry, and the kit that the home page and the room share.
 * - `room`: the invite, the lobby and the socket client.
 * - `common`: what a worker imports too.
 */
export const startupChunks: Rolldown.CodeSplittingGroup = {
  debugName: "startup",
  includeDependenciesRecursively: false,
  name: getChunkName,
};
