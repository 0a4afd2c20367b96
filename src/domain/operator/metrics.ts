import { EMPTY_DAY, mergeDays, type Tally } from "./days.ts";
import { buildServerStatus, type Metrics } from "./status.ts";

export const METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

/** A name that ends in `_total` is a counter. */
function formatMetric(name: string, help: string, value: number | { label: string; values: Tally }): string {
  const samples =
    typeof value === "number"
      ? [` ${value}`]
      : Object.entries(value.values).map(([key, count]) => `{${value.label}=${JSON.stringify(key)}} ${count}`);
  const head = `# HELP baize_${name} ${help}\n# TYPE baize_${name} ${name.endsWith("_total") ? "counter" : "gauge"}\n`;
  return head + samples.map((sample) => `baize_${name}${sample}\n`).join("");
}

/** Formats `metrics` in Prometheus's text format. */
export function formatMetrics(metrics: Metrics, now: number): string {
  const { rooms, players, outbox, freePlan } = buildServerStatus(metrics, now);
  const { counts, errors } = [...metrics.days.values()].reduce(mergeDays, EMPTY_DAY);
  const [rows = 0, requests = 0, storage = 0] = [freePlan.rowsToday, freePlan.requestsToday, freePlan.storedBytes].map(
    ({ estimate, limit }) => estimate / limit,
  );
  return [
    formatMetric("rooms_active", "Rooms with someone connected, or with news in the last hour.", rooms.active),
    formatMetric("rooms_playing", "Active rooms with a match under way.", rooms.playing),
    formatMetric("players_active", "People with a seat in an active room.", players.active),
    formatMetric("players_online", "People connected to a seat.", players.online),
    formatMetric("outbox_backlog", "Letters that have failed, and wait for another try.", outbox.backlog),
    formatMetric("rooms_made_total", "Rooms made.", counts.rooms ?? 0),
    formatMetric("matches_started_total", "Matches started.", counts.started ?? 0),
    formatMetric("matches_ended_total", "Matches ended.", counts.ended ?? 0),
    formatMetric("errors_total", "Faults logged.", { label: "code", values: errors }),
    formatMetric("free_plan_ratio", "Estimated share of an allowance of Cloudflare's free plan that is used.", {
      label: "allowance",
      values: { rows, requests, storage },
    }),
  ].join("");
}
