import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createRequire } from "node:module";
import { isIPv6 } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { UserError } from "./errors.ts";
import { relayLog } from "./log.ts";
import { buildRuntimeConfig, type RuntimeSettings } from "./runtime-config.ts";

export interface WorkerdOptions extends RuntimeSettings {
  readonly data: string;
  readonly host: string;
  readonly port: number;
}

export interface Workerd {
  readonly port: number;
  readonly exited: Promise<unknown>;
  /** Notifies the worker, which has no access to the file system's free space. */
  setDiskFull(isFull: boolean): Promise<void>;
  sendSignal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
}

/** On SIGTERM workerd waits for open WebSockets indefinitely. A kill is safe: every acknowledged write is on disk. */
const DRAIN_TIMEOUT_MS = 500;

const LOOPBACK_ADDRESSES: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

export function formatAddress(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Kills `child` even if this process gets SIGKILL: a shell waits for EOF on a pipe. Windows does this by itself. */
function killOnParentExit(child: ChildProcess): void {
  if (process.platform === "win32") return;
  const watcher = spawn("sh", ["-c", 'read _; kill -9 "$0"', String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.once("exit", () => watcher.kill("SIGKILL"));
}

function spawnWorkerd(options: WorkerdOptions, configFile: string): ChildProcess {
  writeFileSync(configFile, buildRuntimeConfig(options));
  const binary: string = createRequire(import.meta.url)("workerd").default;
  const args = [
    ["serve", "--experimental", configFile],
    ["--import-path", "."],
    ["--directory-path", `data=${options.data}`],
    ["--directory-path", `data-listing=${options.data}`],
    ["--socket-addr", `http=${formatAddress(options.host, options.port)}`],
    ["--control-fd", "3"],
  ];
  const child = spawn(binary, args.flat(), {
    cwd: options.build,
    env: { ...process.env, ...options.vars },
    stdio: ["ignore", "inherit", "pipe", "pipe"],
  });
  if (child.stderr) relayLog(child.stderr);
  killOnParentExit(child);
  return child;
}

async function waitForPort(child: ChildProcess): Promise<number> {
  const control = child.stdio[3];
  if (control instanceof Readable) {
    for await (const line of createInterface(control)) {
      const message: { event: string; port: number } = JSON.parse(line);
      if (message.event === "listen") return message.port;
    }
  }
  throw new UserError("workerd exited before it listened. Its log above has the cause.");
}

/** Runs the built worker in workerd, and resolves when it listens. */
export async function startWorkerd(options: WorkerdOptions): Promise<Workerd> {
  const supervisorKey = randomUUID();
  using configDirectory = mkdtempDisposableSync(join(tmpdir(), "baize-config-"));
  const vars = { ...options.vars, SUPERVISOR_KEY: supervisorKey };
  const child = spawnWorkerd({ ...options, vars }, join(configDirectory.path, "config.capnp"));
  const exited = once(child, "exit");
  const port = await waitForPort(child);
  return {
    port,
    exited,
    async setDiskFull(isFull): Promise<void> {
      const host = LOOPBACK_ADDRESSES[options.host] ?? options.host;
      const path = isFull ? "/disk-full" : "/disk-free";
      const notification = request({
        host,
        port,
        path,
        method: "POST",
        agent: false,
        headers: { "Baize-Supervisor": supervisorKey },
      });
      const [response] = await once(notification.end(), "response");
      response.resume();
    },
    sendSignal: (name) => child.kill(name),
    async stop(): Promise<void> {
      child.kill("SIGTERM");
      const killTimer = setTimeout(() => child.kill("SIGKILL"), DRAIN_TIMEOUT_MS);
      await exited;
      clearTimeout(killTimer);
    },
  };
}
