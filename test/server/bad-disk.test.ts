import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { getResultCode } from "../support/peer.ts";
import { CLI, createTemporaryDirectory, Server } from "../support/server.ts";
import { withRoomFile } from "../support/stored-rooms.ts";

async function startServer(options = {}) {
  const server = await new Server(options).start();
  onTestFinished(() => server.stop());
  return server;
}

/** Returns the command line that runs `baize` after the shell command `line`, inside `wrapper`. */
const wrapInShell = (line, ...wrapper) => [...wrapper, "sh", "-c", `${line} && exec "$@"`, "sh", process.execPath, CLI];

const canMount =
  spawnSync("unshare", ["-Urm", "mount", "-t", "tmpfs", "tmpfs", createTemporaryDirectory()]).status === 0;

/** Skips the test with a warning on standard error, because the default reporter shows only a count of skipped tests. */
function skipWithWarning({ task, skip }, reason) {
  process.stderr.write(`\nWARNING: SKIPPED "${task.name}": ${reason}\n`);
  skip(reason);
}

it("refuses writes while the disk is full, logs the cause, and recovers when space is freed", async (context) => {
  if (!canMount) skipWithWarning(context, "`unshare -Urm mount -t tmpfs` is not permitted here");
  const data = createTemporaryDirectory();
  const server = await startServer({
    data,
    command: wrapInShell(`mount -t tmpfs -o size=8m tmpfs ${data}`, "unshare", "-Urm"),
  });
  const filler = `/proc/${server.child.pid}/root${data}/filler`;
  const { code, peers, getMover } = await server.startMatch(4);
  const { rev } = getMover().last;
  const client = await joinRoom({ server: server.url, code, token: getMover().token });
  onTestFinished(() => client.close());

  expect(() => writeFileSync(filler, Buffer.alloc(9 << 20))).toThrow("ENOSPC");
  await expect.poll(() => server.output).toContain('"code":"disk-full"');
  await expect(client.act({ type: "draw" })).rejects.toMatchObject({ code: "not-stored" });
  await expect
    .poll(() => server.output)
    .toMatch(/"code":"not-stored".*"during":"act","cause":"Error: The disk is full"/);
  expect((await server.join(code, { token: peers[1].token })).last.rev).toBe(rev);
  expect(await getResultCode((await server.connect(code)).hello({ name: "Newcomer" }))).toBe("not-stored");
  await expect(createRoom(server.url, { game: "canasta" })).rejects.toMatchObject({ code: "not-stored" });
  expect(peers.map(({ closeCode }) => closeCode)).toEqual([undefined, undefined, undefined, undefined]);

  rmSync(filler);
  await expect.poll(() => server.output).toContain('"code":"disk-free"');
  expect((await client.act({ type: "draw" })).rev).toBe(rev + 1);

  // Acts before the next poll of the free space, so that the write itself can fail.
  const { hint } = await client.command({ type: "hint" });
  expect(() => writeFileSync(filler, Buffer.alloc(9 << 20))).toThrow("ENOSPC");
  await expect(client.act(hint)).rejects.toMatchObject({ code: "not-stored" });
  expect(client.snapshot.rev).toBe(rev + 1);
});

it("logs the cause when a room's database is corrupt, and closes its sockets with 1011", async () => {
  const server = await startServer();
  const [code, intactCode] = [await server.createTestRoom(), await server.createTestRoom()];
  await server.stop();
  const file = join(
    server.data,
    "baize-Room",
    withRoomFile(server.data, code, (_database, name) => name),
  );
  writeFileSync(file, readFileSync(file).fill(7, 4096));
  await server.start();
  expect(await (await server.connect(code)).closed).toBe(1011);
  await expect.poll(() => server.output).toContain(`"room":"${code}","during":"connect"`);
  await expect.poll(() => server.output).toContain("database disk image is malformed");
  expect((await server.join(intactCode)).last.room.code).toBe(intactCode);
});

it("logs the cause when file descriptors are exhausted", async (context) => {
  if (process.platform !== "linux") skipWithWarning(context, "it needs Linux");
  const server = await startServer({ command: wrapInShell("ulimit -n 64") });
  let response = await server.post({ game: "canasta" });
  for (let rooms = 0; response.ok && rooms < 64; rooms++) {
    await response.text();
    response = await server.post({ game: "canasta" });
  }
  expect([response.status, (await response.json()).error.code]).toEqual([500, "server-fault"]);
  await expect.poll(() => server.output).toContain("no file descriptors are left");
});

it("distinguishes an exhausted quota from other write failures", async () => {
  const server = await startServer();
  const code = await server.createTestRoom();
  const { token } = await server.join(code);
  await server.stop();
  const quotaError = "SELECT RAISE(ABORT, 'Exceeded allowed rows written in Durable Objects free tier.')";
  withRoomFile(server.data, code, (database) =>
    database.exec(
      `CREATE TRIGGER spent BEFORE UPDATE ON documents WHEN instr(NEW.json, 'hello') BEGIN ${quotaError}; END`,
    ),
  );
  await server.start();
  expect(await getResultCode((await server.join(code, { token })).command("chat", { text: "hello" }))).toBe(
    "over-quota",
  );
});
