// Baize's own worker, with a way to fill a daily's leaderboard without playing each try.

import type { Env } from "../../src/objects/env.ts";
import { getDaily } from "../../src/objects/stubs.ts";
import { formatDailyId } from "../../src/protocol/club-links.ts";
import { toIsoTime } from "../../src/protocol/time.ts";
import app, * as plain from "../../src/worker.ts";

export { Club, KeyStore, Operator, Player, Room } from "../../src/worker.ts";

export class Daily extends plain.Daily {
  /** Scores are spread over 2,000 values, so that many are level. Player `n` has the id `n`, in 24 digits. */
  fill(entries: number): void {
    this.database.execute(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
      INSERT INTO attempts (player, name, room, negatedScore, arrival, won, endedAt)
      SELECT printf('%024d', n), 'Player ' || n, 'K7PQ2M', -5 * (n * 7919 % 2000), n, n % 2, ? FROM numbers`,
      entries,
      toIsoTime(Date.now()),
    );
    this.database.writeDocument("daily", {
      ...this.database.readDocument<object>("daily"),
      begun: entries,
      ended: entries,
    });
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, route, game = "", day = "", entries] = new URL(request.url).pathname.split("/");
    if (route !== "fill") return app.fetch(request, env, ctx);
    await getDaily(env, { game, day }).call("enter", { game, day }, { id: "first", name: "First" }, "00", "00");
    await env.DAILY.getByName(formatDailyId({ game, day })).fill(Number(entries));
    return new Response(null, { status: 204 });
  },
} satisfies ExportedHandler<{ DAILY: DurableObjectNamespace<Daily> } & Env>;
