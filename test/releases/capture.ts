// Adds this version's stored rooms, players and clubs, and its golden matches, to test/fixtures. Run it once for each release.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { withServer } from "../../scripts/browser.ts";
import { buildIfNeeded } from "../../scripts/build.ts";
import { CHALLENGE_IDS } from "../../src/engine/blind-run/rules/index.ts";
import { playOneMove, playToEnd } from "../support/peer.ts";
import { Server } from "../support/server.ts";
import { dumpRoom } from "../support/stored-rooms.ts";
import { Table } from "../support/table.ts";
import { captureBrowserStorage } from "./capture-browser.ts";
import { captureRoomStorage } from "./capture-room-storage.ts";
import { captureCommunity, captureDataDirectory } from "./community.ts";

const directory = `test/fixtures/releases/${JSON.parse(readFileSync("package.json", "utf8")).version}`;
if (existsSync(directory)) throw new Error(`${directory} exists already. Raise the version in package.json first.`);

const GOLDEN = {
  kanasta: ["canasta", { target: 3000 }],
  "classic-two": ["canasta", { preset: "classic", players: 2, target: 3000 }],
  "classic-three": ["canasta", { preset: "classic", players: 3, target: 2000 }],
  "hand-and-foot": ["canasta", { preset: "hand-and-foot", rounds: 1 }],
  american: ["canasta", { preset: "american", rounds: 2, takeBack: true }],
  challenge: ["blind-run", { challenge: CHALLENGE_IDS[0] }],
  survival: ["blind-run", { players: 2, format: "survival", clocks: true }],
  starter: ["blind-run", { preset: "starter" }],
  standard: ["blind-run", {}],
  "gold-stake": ["blind-run", { deck: "ghost", stake: "gold" }],
  versus: ["blind-run", { players: 2, lives: 2 }],
};

async function playUntil(people, body, reached) {
  for (;;) {
    const match = await server.startMatch(people, body);
    while (await playOneMove(match.peers)) if (reached((await match.host.fetchSnapshot()).view)) return match;
  }
}

const POSITIONS = {
  async lobby() {
    const code = await server.createTestRoom({ options: { target: 500 }, settings: { turnSeconds: 600 } });
    const peers = [await server.join(code, { name: "Žofie" }), await server.join(code, { name: "Žofie" })];
    await server.join(code, { watch: true });
    for (const seat of [2, 3]) await peers[0].command("addBot", { seat, level: "strong" });
    await peers[1].command("stir", { entropy: "ab".repeat(16) });
    await peers[1].command("chat", { text: "Ahoj!" });
    return { code, peers };
  },
  "mid-turn": () =>
    playUntil(
      2,
      { options: { target: 3000 } },
      ({ round, phase, turn, sides }) => round === 2 && phase === "play" && turn === 0 && sides[0].melds.length > 0,
    ),
  "hand-and-foot": () =>
    playUntil(
      2,
      { options: { preset: "hand-and-foot", rounds: 1, takeBack: true } },
      ({ sides }) => sides[0].melds.length > 1,
    ),
  american: () =>
    playUntil(2, { options: { preset: "american", rounds: 1 } }, ({ sides }) => sides[0].melds.length > 1),
  shop: () => playUntil(1, { game: "blind-run" }, ({ phase, run }) => phase === "shop" && run.jokers.length > 0),
  duel: () =>
    playUntil(
      2,
      { game: "blind-run", options: { players: 2, format: "attrition", lives: 1 } },
      ({ versus, blindState }) => versus.duel?.stage === "playing" && blindState.currentBlindScore > 0,
    ),
  async finished() {
    const match = await server.startMatch(1, { options: { target: 500 } });
    await playToEnd(match.peers);
    return { ...match, record: await server.get(`/rooms/${match.code}/matches/1`) };
  },
};

await buildIfNeeded();
const server = await new Server().start();
const rooms = [];
for (const [name, reach] of Object.entries(POSITIONS)) {
  const { code, peers, record } = await reach();
  const seats = [];
  for (const peer of peers)
    seats.push({ token: peer.token, snapshot: (await server.join(code, { token: peer.token })).last });
  rooms.push({ name, code, seats, record });
}
await server.stop();

for (const kind of ["rooms", "matches"]) mkdirSync(`${directory}/${kind}`, { recursive: true });
for (const { name, ...room } of rooms)
  writeFileSync(`${directory}/rooms/${name}.json`, JSON.stringify({ ...room, dump: dumpRoom(server.data, room.code) }));
for (const [name, [game, options]] of Object.entries(GOLDEN)) {
  writeFileSync(
    `${directory}/matches/${name}.json`,
    JSON.stringify(new Table(game, options, { seed: name }).playOut()),
  );
}
writeFileSync(`${directory}/community.json`, JSON.stringify(await captureCommunity()));
writeFileSync(`${directory}/data-directory.json`, JSON.stringify(await captureDataDirectory()));
await withServer(async (url) => {
  await captureBrowserStorage(url, directory);
  await captureRoomStorage(url, directory);
});
console.log(`Wrote ${directory}`);
