// Estimates the cost on Cloudflare of one match of each preset.
import { parseArgs } from "node:util";
import type { Game } from "../../src/engine/game.ts";
import { at } from "../../src/engine/lists.ts";
import { games } from "../../src/engine/registry.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { formatMetrics, formatTable } from "../report.ts";
import { roundSignificant } from "../statistics.ts";
import { withTemporaryDirectory } from "../temporary-directory.ts";
import { type GameCost, measureCosts, type Setup } from "./measure.ts";

const FREE = { rowsPerDay: 100_000, bytes: 5e9 };
const DOLLARS = { row: 1 / 1e6, request: 0.15 / 1e6, gbSecond: 12.5 / 1e6, gbMonth: 0.2 };
/** Assumed: 50 ms at 128 MB. Replication can't be timed locally. */
const GB_SECONDS_PER_FRAME = 0.05 * 0.128;
const FRAMES_PER_REQUEST = 20;
/** The socket, the key check, and the deliveries of the seat and of the result. */
const REQUESTS_PER_HUMAN = 5;
const RETENTION_DAYS = LIMITS.idleRoomMs / 86_400_000;

function listSetups(game: Game): Setup[] {
  const soloSetups = game.presets.map((preset) => ({
    label: `${game.id}, ${preset}, one person`,
    options: { preset },
    humanCount: 1,
  }));
  const humanCount = Math.max(...game.playerCounts);
  const full = {
    label: `${game.id}, ${at(game.presets, 0)}, ${humanCount} people`,
    options: { players: humanCount },
    humanCount,
  };
  return [...soloSetups, full].map((setup) => ({ ...setup, game }));
}

function formatCostRow({ setup, actions, frames, recordBytes, room, others }: GameCost): (string | number)[] {
  const [rows, bytes] = [room.rows + others.rows, room.bytes + others.bytes];
  const requests = frames / FRAMES_PER_REQUEST + room.alarms + others.alarms + REQUESTS_PER_HUMAN * setup.humanCount;
  const dollars =
    rows * DOLLARS.row +
    requests * DOLLARS.request +
    frames * GB_SECONDS_PER_FRAME * DOLLARS.gbSecond +
    (bytes / 1e9) * (RETENTION_DAYS / 30) * DOLLARS.gbMonth;
  const kiB = [recordBytes, room.bytes, others.bytes].map((count) => count / 1024);
  const columns = [actions, rows, ...kiB, FREE.rowsPerDay / rows, FREE.bytes / RETENTION_DAYS / bytes];
  return [
    setup.label,
    ...columns.map((value) => Math.round(roundSignificant(value))),
    `$${(1000 * dollars).toFixed(2)}`,
  ];
}

const { values } = parseArgs({ options: { games: { type: "string", default: "10" } } });
const { canasta } = games;
const together = {
  label: "canasta, kanasta, 4 people, with `actions`",
  game: canasta,
  options: {},
  humanCount: 4,
  isBatched: true,
};
const setups = [...Object.values<Game>(games).flatMap(listSetups), together];
const costs = await withTemporaryDirectory((directory) => measureCosts(directory, setups, Number(values.games)));

const headings = ["Game", "Actions", "Rows", "Record KiB", "Room KiB", "Players' KiB"];
console.log(
  `${formatTable([...headings, "Free: games a day, by rows", "By storage", "Paid: 1,000 games"], costs.map(formatCostRow))}\n`,
);
const unbatched = costs.filter(
  ({ setup }) => setup.game === canasta && !setup.isBatched && setup.label.includes("kanasta"),
);
const batched = at(costs, -1);
console.log(
  formatMetrics([
    {
      key: "rowsPerAction",
      values: [Math.max(...unbatched.map(({ room, actions }) => room.rows / actions))],
      max: 1.1,
    },
    // Release 1.0 wrote a row for every action, and a few more.
    { key: "rowsPerActionTogether", values: [batched.room.rows / batched.actions], max: 0.8 },
    { key: "framesPerActionTogether", values: [batched.frames / batched.actions] },
    { key: "storedOverRecord", values: unbatched.map(({ room, recordBytes }) => room.bytes / recordBytes), max: 1.5 },
  ]),
);
