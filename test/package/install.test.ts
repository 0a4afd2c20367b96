import { execFile } from "node:child_process";
import { cpSync, globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, it } from "vitest";
import { playOneMove, playToEnd } from "../support/peer.ts";
import { createTemporaryDirectory, Server } from "../support/server.ts";

const installDirectory = createTemporaryDirectory();

const node = process.execPath;
const runProgram = async (program, args, cwd = installDirectory) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;
const baize = join(installDirectory, "node_modules/.bin/baize");
const server = new Server({ command: [node, baize] });

async function packTarball() {
  await runProgram("npm", ["pack", "--pack-destination", installDirectory], ".");
  return `./${readdirSync(installDirectory)[0]}`;
}

/** Returns the URL of HEAD, which npm clones and builds. That takes minutes, so it needs INSTALL_FROM=git. */
async function getGitUrl() {
  return `git+${pathToFileURL(".")}#${(await runProgram("git", ["rev-parse", "HEAD"], ".")).trim()}`;
}

beforeAll(async () => {
  const source = await (process.env.INSTALL_FROM === "git" ? getGitUrl() : packTarball());
  writeFileSync(join(installDirectory, "package.json"), '{"type":"module"}');
  await runProgram("npm", ["install", "--prefix", installDirectory, "--prefer-offline", source]);
  for (const example of ["bot.mjs", "arrange.mjs", "my-bot.mjs", "create-room.sh"])
    cpSync(join("examples", example), join(installDirectory, example));
  await server.start({ cwd: installDirectory });
});
afterAll(() => server.stop());

it("runs as npx --no baize", async () => {
  expect((await runProgram("npx", ["--no", "--", "baize", "--version"])).trim()).toBe(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
});

it.each([
  ["npx --no baize serve", ["npx", "--no", "baize"], installDirectory],
  ["npm start", ["sh", "-c", 'shift; exec npm start -- "$@"', "sh"], "."],
])("leaves no process behind when %s gets SIGTERM", async (_name, command, cwd) => {
  const other = await new Server({ command }).start({ cwd });
  await other.stop();
  await expect(other.fetch("/api/v1/health")).rejects.toThrow();
});

it("refuses a data directory that another server has locked", async () => {
  const second = promisify(execFile)(process.execPath, [baize, "serve", "--port", "0", "--data", server.data], {
    timeout: 20_000,
  });
  await expect(second).rejects.toThrow("Another Baize server is using");
});

it("serves the page and plays a hand of Blind Run", async () => {
  const script = /src="(\/assets\/[^"]+)"/.exec(await (await server.fetch("/")).text())[1];
  expect((await server.fetch(script)).headers.get("content-type")).toContain("javascript");
  const { peers, host } = await server.startMatch(1, { game: "blind-run", options: { preset: "starter" } });
  while (!host.frames.some(({ events }) => events.some(({ type }) => type === "played"))) await playOneMove(peers);
  expect(host.last.view.playerState.currentActionScore + host.last.view.run.tally.best.score).toBeGreaterThan(0);
});

it("serves every asset of the installed page, and players, clubs and the daily", async () => {
  const webDirectory = join(installDirectory, "node_modules/baize/dist/web");
  const precachedPaths = globSync("**/*.{js,css,webmanifest,woff2,png,svg}", { cwd: webDirectory });
  expect(precachedPaths).toEqual(
    expect.arrayContaining(["sw.js", "manifest.webmanifest", expect.stringMatching(/^assets\/.*\.js$/)]),
  );
  for (const path of precachedPaths) {
    const response = await server.fetch(`/${path}`, { headers: { "Sec-Fetch-Dest": "script" } });
    expect([path, response.status, (await response.text()).length > 0]).toEqual([path, 200, true]);
  }
  const post = (path, body, key = "") =>
    server.fetch(`/api/v1${path}`, { method: "POST", body, headers: { Authorization: `Bearer ${key}` } });
  const { key } = await (await post("/players", '{"name":"Ada"}')).json();
  expect((await post("/clubs", '{"name":"Thursday"}', key)).status).toBe(201);
  expect(await (await post("/daily/canasta", "{}", key)).json()).toHaveProperty("socketUrl");
  expect((await server.get("/openapi.json")).paths).toHaveProperty(["/clubs"]);
});

it("backs up the running server, and restores that", async () => {
  await server.createTestRoom();
  expect(await runProgram(node, [baize, "backup", "--data", server.data, "copy.tgz"])).toContain("Backed up");
  expect(await runProgram(node, [baize, "restore", "--data", "restored", "copy.tgz"])).toContain("Restored");
});

it("runs both examples through a match of Canasta, whose record verifies", async () => {
  const { code } = JSON.parse(await runProgram("sh", ["create-room.sh", server.url]));
  const opponent = await server.join(code, { watch: true });
  const bot = runProgram(node, ["bot.mjs", code.toLowerCase(), server.url]);
  // The bot joins first, so it is the host and sends `start`.
  await opponent.until(({ room }) => room.seats[0]);
  await opponent.command("sit", { seat: 1 });
  await opponent.until(({ room }) => room.status === "playing");
  await playToEnd([opponent]);
  expect(await bot).toContain(`Winners: ${opponent.last.room.outcome.winners}`);
  writeFileSync(join(installDirectory, "record.json"), JSON.stringify(await server.get(`/rooms/${code}/matches/1`)));
  expect(await runProgram(node, [baize, "verify", "record.json"])).toContain("Verified");
});

it("runs the example that arranges a table, and then the same deal at another", async () => {
  const [first, second] = (await runProgram(node, ["arrange.mjs", server.url])).trim().split("\n").map(JSON.parse);
  expect(first.seats.map(({ name, bot, left }) => [name, bot, left])).toContainEqual(["Di", true, false]);
  expect(first.outcome.scores).toHaveLength(4);
  // The deal and the hints are deterministic, so the outcomes are equal.
  expect(second).toMatchObject({ sameDealAs: { room: first.code, match: 1 }, outcome: first.outcome });
});

it("plays the guide's bot, which is under 40 lines, in the arena and at a table", async () => {
  const source = readFileSync("examples/my-bot.mjs", "utf8");
  expect(source.split("\n").length).toBeLessThan(40);
  expect(readFileSync("docs/your-bot.md", "utf8")).toContain(source);
  const options = { preset: "classic", players: 2, rounds: 1 };
  const flags = ["--games", "6", "--against", "Easy", "--options", JSON.stringify(options), "--json", "out.json"];
  expect(await runProgram(node, [baize, "arena", "my-bot.mjs", ...flags])).toContain(
    "Illegal moves: 0. Stalled games: 0.",
  );
  const { wins, rivalWins } = JSON.parse(readFileSync(join(installDirectory, "out.json"), "utf8"));
  expect(wins + rivalWins).toBe(6);

  const code = await server.createTestRoom({ options, seats: [null, { bot: "easy" }], startWhenFull: true });
  const script = `import { playSeat } from "baize/bots"; import { joinRoom } from "baize/client"; import decide from "./my-bot.mjs";
    const client = await joinRoom({ server: "${server.url}", code: "${code}", name: "Mine", bot: true });
    await playSeat(client, decide); client.close();`;
  await runProgram(node, ["--input-type=module", "-e", script]);
  expect((await server.get(`/rooms/${code}/matches/1`)).seats[0]).toMatchObject({ name: "Mine", bot: true, hints: 0 });
});

it.each([
  [["missing.mjs"], "There is no file missing.mjs"],
  [["package.json", "my-bot.mjs"], "too many arguments"],
  [["my-bot.mjs", "--games", "many"], "must be an integer of 1 or more"],
  [["my-bot.mjs", "--options", '{"players":9}'], "options.players"],
])("exits 2 with the cause for baize arena %j", async (args, cause) => {
  await expect(runProgram(node, [baize, "arena", ...args])).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

it("exports the engine for simulations", async () => {
  const script = `import { games } from "baize/engine";
    const { state } = games.canasta.setup(games.canasta.optionsSchema.parse({}), "00".repeat(32));
    console.log(JSON.stringify(games.canasta.view(state, 0).handCounts));`;
  expect(JSON.parse(await runProgram(node, ["--input-type=module", "-e", script]))).toEqual([11, 11, 11, 11]);
});

it("types actions and views for each game", async () => {
  const source = `import { createRoom, joinRoom } from "baize/client";
    import { games } from "baize/engine";
    await createRoom("", { game: "canasta", options: { preset: "classic" } });
    const client = await joinRoom<"blind-run">({ server: "", code: "" });
    export const target: number | undefined = (await client.act({ type: "selectBlind" })).view?.blindState.targetScore;
    export const version: number = games.canasta.version;
    // @ts-expect-error
    await client.act({ type: "takePile", melds: [] });
    // @ts-expect-error
    await createRoom("", { game: "canasta", options: { preset: "starter" } });`;
  writeFileSync(join(installDirectory, "typed.ts"), source);
  const flags =
    "--noEmit --strict --skipLibCheck --checkJs --module nodenext --target es2023 --types node --typeRoots".split(" ");
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    ...flags,
    resolve("node_modules/@types"),
    "typed.ts",
    "bot.mjs",
    "arrange.mjs",
    "my-bot.mjs",
  ];
  expect(await runProgram(process.execPath, tsc).catch(({ stdout }) => stdout)).toBe("");
});
