// Arranges a fixed table of four, plays it out on hints and prints the result; then the same deal in a second room.
// Usage: node arrange.mjs [SERVER]
import { createRoom, getRecord, joinRoom, newToken } from "baize/client";

const [server = "http://127.0.0.1:8787"] = process.argv.slice(2);

/** @param {string} code @param {string} token */
async function play(code, token) {
  /** @type {import("baize/client").RoomClient<"canasta">} */
  const client = await joinRoom({ server, code, token, bot: true });
  for (;;) {
    const { room } = await client.until(({ room, you }) => !!room.outcome || room.toAct.includes(you.seat ?? -1));
    if (room.outcome) return client.close();
    const { hint } = await client.command({ type: "hint" });
    if (hint) await client.act(hint);
  }
}

/** @param {string[]} names @param {{ room: string, match: number }} [deal] */
async function playTable(names, deal) {
  const seats = names.map((name) => ({ name, token: newToken() }));
  const { code } = await createRoom(server, {
    game: "canasta",
    options: { preset: "classic", rounds: 1 },
    name: `Thursday: ${names.join(", ")}`,
    seats,
    startWhenFull: true,
    settings: { fixed: true },
    deal,
  });
  await Promise.all(seats.map(({ token }) => play(code, token)));
  const record = await getRecord(server, code, 1);
  const { startedAt, endedAt, sameDealAs, outcome } = record;
  console.log(JSON.stringify({ code, startedAt, endedAt, sameDealAs, outcome, seats: record.seats }));
  return code;
}

const first = await playTable(["Ada", "Bob", "Cy", "Di"]);
await playTable(["Eve", "Fay", "Gus", "Hal"], { room: first, match: 1 });
