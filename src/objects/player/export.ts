import type { Profile } from "../../domain/player/profile.ts";
import { listHeldSeats } from "../../domain/player/seats.ts";
import { buildRecoveryView, listDevices } from "../../domain/player/views.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import { toIsoTime } from "../../protocol/time.ts";
import type { HistoryStore } from "./history-store.ts";
import { decompressRecord } from "./records.ts";
import type { PlayerStore } from "./store.ts";

/** Yields everything stored about a player as one JSON text, a match at a time: the whole could exceed the memory. */
export async function* generateExport(
  store: PlayerStore,
  history: HistoryStore,
  profile: Profile,
  currentDevice: number,
): AsyncGenerator<string> {
  const head = {
    id: profile.id,
    name: profile.name,
    createdAt: toIsoTime(profile.createdAt),
    banned: profile.banned === true,
    devices: listDevices(profile, currentDevice).map((device) => ({
      ...device,
      pushEndpoint: profile.devices.find(({ id }) => id === device.id)?.push?.endpoint ?? null,
    })),
    recovery: buildRecoveryView(profile),
    seats: listHeldSeats(store.readSeats()),
    clubs: store.readClubs(),
    stats: history.getStats(),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"matches":[`;
  let separator = "";
  for (let after: string | null | undefined; after !== null;) {
    const page = history.listEntries({ limit: PLAYER_LIMITS.pageItems, after });
    for (const entry of page.items) {
      const chunks = history.readRecord(entry);
      const record = chunks.length > 0 ? await new Response(decompressRecord(chunks)).text() : "null";
      yield `${separator}\n${JSON.stringify(entry).slice(0, -1)},"matchRecord":${record}}`;
      separator = ",";
    }
    after = page.next;
  }
  yield "]}";
}
