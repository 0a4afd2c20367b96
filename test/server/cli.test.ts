import { spawnSync } from "node:child_process";
import { globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CLI, createTemporaryDirectory, Server } from "../support/server.ts";
import { Table } from "../support/table.ts";

function runCli(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", timeout: 30_000 });
  return { status, lines: (stdout + stderr).trimEnd().split("\n") };
}

const matchSingleLine = (status, text) => ({ status, lines: [expect.stringContaining(text)] });

it("prints its version and its help", () => {
  expect(runCli("--version")).toEqual(matchSingleLine(0, JSON.parse(readFileSync("package.json", "utf8")).version));
  expect(runCli()).toMatchObject({ status: 0, lines: expect.arrayContaining([expect.stringContaining("restore")]) });
  expect(runCli("serve", "--help").lines.join("\n")).toContain("--no-rate-limit");
});

describe("baize serve", () => {
  const server = new Server();
  beforeAll(() => server.start());
  afterAll(() => server.stop());

  it("reports each usage error in one line, with its exit code", () => {
    const data = createTemporaryDirectory();
    writeFileSync(join(data, "file"), "");
    expect(runCli("serve", "--port", `${server.port}`, "--data", data)).toEqual(
      matchSingleLine(2, `Port ${server.port} is already in use`),
    );
    expect(runCli("serve", "--port", "0", "--data", `${server.data}/.`)).toEqual(
      matchSingleLine(2, "Another Baize server is using"),
    );
    expect(runCli("serve", "--port", "0", "--data", join(data, "file/rooms"))).toEqual(
      matchSingleLine(2, "Can't write to"),
    );
    expect(runCli("serve", "--port", "eighty")).toEqual(matchSingleLine(2, "must be an integer from 0 to 65535"));
    expect(runCli("serve", "--prot", "80")).toEqual(matchSingleLine(2, "--prot"));
    expect(runCli("serve", "--host", "")).toEqual(matchSingleLine(2, "must not be empty"));
    expect(runCli("verify")).toEqual(matchSingleLine(2, "missing required argument"));
    expect(runCli("backup")).toEqual(matchSingleLine(1, "missing required argument"));
    expect(runCli("restore", "a.tgz", "b.tgz")).toEqual(matchSingleLine(1, "too many arguments"));
    expect(runCli("sevre")).toEqual(matchSingleLine(2, "unknown command 'sevre'"));
  });

  it("does not modify unrelated files in its data directory", async () => {
    const other = new Server();
    writeFileSync(join(other.data, "wrangler.json"), "mine");
    await (await other.start()).stop();
    expect(readFileSync(join(other.data, "wrangler.json"), "utf8")).toBe("mine");
  });

  it("serves the page at an invite link, compressed, with a strict policy", async () => {
    const { headers, status } = await server.fetch("/r/K7PQ2M");
    expect(status).toBe(200);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": expect.stringContaining("text/html"),
      "content-encoding": "gzip",
      "content-security-policy": expect.stringMatching(/^default-src 'self';(?!.*unsafe)/),
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    });
  });

  it("serves nothing but the page outside the API", async () => {
    const page = await (await server.fetch("/")).text();
    for (const path of ["/cdn-cgi/local/explorer/", "/worker.js", "/..%2fworker.js", "/_headers"]) {
      expect(await (await server.fetch(path)).text()).toBe(page);
    }
  });

  it("responds to a missing asset with an uncacheable 404", async () => {
    const script = /src="(\/assets\/.*?)"/.exec(await (await server.fetch("/")).text())[1];
    expect((await server.fetch(script)).headers.get("cache-control")).toContain("immutable");
    for (const { status, headers } of [
      await server.fetch("/assets/shell-00000000.js"),
      await server.fetch("/gone.png", { headers: { "Sec-Fetch-Dest": "image" } }),
    ]) {
      expect([status, headers.get("cache-control")]).toEqual([404, "no-store"]);
    }
  });

  it("detects the lock on its data directory after a rename", () => {
    const moved = join(createTemporaryDirectory(), "moved");
    renameSync(server.data, moved);
    const second = runCli("serve", "--port", "0", "--data", moved);
    renameSync(moved, server.data);
    expect(second).toEqual(matchSingleLine(2, "Another Baize server is using"));
  });

  it("ignores a disk notification that lacks the supervisor key", async () => {
    await server.fetch("/disk-full", { method: "POST", headers: { "Baize-Supervisor": "a guess" } });
    expect((await server.post({ game: "canasta" })).status).toBe(201);
  });

  it("checkpoints every database when it stops", async () => {
    const { code, host } = await server.startMatch(1);
    const { rev } = await host.command("chat", { text: "brb" });
    await server.stop();
    expect(globSync("*/*.sqlite-*", { cwd: server.data })).toEqual([]);
    await server.start();
    expect((await server.join(code, { token: host.token })).last.rev).toBe(rev);
  });

  it("lets other origins use the API, errors included, and sets no cookie", async () => {
    const requestHeaders = {
      Origin: "https://other.test",
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": "content-type",
    };
    const preflight = await server.fetch("/api/v1/rooms", { method: "OPTIONS", headers: requestHeaders });
    expect(preflight.headers.get("access-control-allow-headers")).toBe("content-type");
    for (const { headers } of [
      preflight,
      await server.post({ game: "canasta" }),
      await server.post({}),
      await server.fetch("/api/v1/nothing"),
      await server.fetch("/api/v1/rooms/K7PQ2M/socket"),
    ]) {
      expect([headers.get("access-control-allow-origin"), headers.get("set-cookie")]).toEqual(["*", null]);
    }
  });

  it.each([
    ["SIGINT", 0],
    ["SIGTERM", 0],
    ["SIGKILL", null],
  ])("leaves no process behind on %s, and keeps its rooms", async (signal, exitCode) => {
    const { code, host } = await server.startMatch(1);
    const { rev, view } = await host.command("chat", { text: "brb" });
    expect(await server.stop(signal)).toBe(exitCode);
    await expect(server.fetch("/api/v1/health")).rejects.toThrow();
    await server.start();
    expect((await server.join(code, { token: host.token })).last).toMatchObject({ rev, view, you: { seat: 0 } });
  });
});

describe("baize verify", () => {
  const record = new Table("canasta", { target: 500 }).playOut();
  const runVerify = (content) => {
    const file = join(createTemporaryDirectory(), "record.json");
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    return runCli("verify", file);
  };

  it("verifies a valid record, also with a BOM and CRLF line endings", () => {
    expect(runVerify(record)).toEqual(matchSingleLine(0, "Verified"));
    expect(runVerify(`\ufeff${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(
      matchSingleLine(0, "Verified"),
    );
  });

  it("exits 1 for a mismatch, 3 for another rules version and 2 for an unreadable file", () => {
    expect(runVerify({ ...record, seed: "00".repeat(32) })).toEqual(matchSingleLine(1, "seed does not match"));
    expect(runVerify({ ...record, rulesVersions: [99] })).toEqual(matchSingleLine(3, "rules version 99"));
    expect(runVerify({ ...record, stirs: "none" })).toEqual(matchSingleLine(2, "stirs"));
    expect(runVerify({ error: { code: "not-finished", message: "The match has not ended yet." } })).toEqual(
      matchSingleLine(2, "has not ended"),
    );
    expect(runVerify("{")).toEqual(matchSingleLine(2, "not JSON"));
    expect(runCli("verify", "missing.json")).toEqual(matchSingleLine(2, "ENOENT"));
  });
});
