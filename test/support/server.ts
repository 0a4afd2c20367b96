import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { createRoomHelpers } from "./peer.ts";

export const CLI = join(import.meta.dirname, "../../dist/cli.js");

const temporaryDirectories = [];
process.on("exit", () => {
  for (const directory of temporaryDirectories) rmSync(directory, { recursive: true, force: true });
});

/** Creates a directory that is deleted when the process exits. */
export function createTemporaryDirectory() {
  temporaryDirectories.push(mkdtempSync(join(tmpdir(), "baize-test-")));
  return temporaryDirectories.at(-1);
}

/** Runs `baize serve` in its own process group. */
export class Server {
  url = "";
  port = 0;
  /** Standard output and standard error, accumulated across restarts. */
  output = "";
  data;
  child;
  #command;
  #exited;

  constructor({
    flags = ["--no-rate-limit"],
    data = createTemporaryDirectory(),
    command = [process.execPath, CLI],
  } = {}) {
    this.data = data;
    this.#command = [...command, "serve", "--data", data, ...flags];
    const openSocket = async (path) => {
      const socket = new WebSocket(this.url.replace("http", "ws") + path);
      await once(socket, "open");
      // Delays frames that arrived with the upgrade until `Peer` has added its listener.
      socket.pause();
      setImmediate(() => socket.resume());
      return socket;
    };
    Object.assign(this, createRoomHelpers(this.fetch, openSocket));
  }

  fetch = (path, init = undefined) => fetch(this.url + path, init);

  /** Resolves when the server listens. A restart reuses `port`. */
  async start(options = {}) {
    const [program, ...args] = this.#command;
    this.child = spawn(program, [...args, "--port", String(this.port)], { detached: true, ...options });
    // Every child process inherits the output pipes, so "close" means that all have exited.
    this.#exited = once(this.child, "close");
    const outputOffset = this.output.length;
    await new Promise((resolve, reject) => {
      for (const stream of [this.child.stdout, this.child.stderr]) {
        stream.on("data", (text) => {
          this.output += text;
          const ready = /ready at (http:\S+:(\d+))/.exec(this.output.slice(outputOffset));
          if (!ready) return;
          [this.url, this.port] = [ready[1], Number(ready[2])];
          resolve(undefined);
        });
      }
      this.#exited.then(() => reject(new Error(this.output.slice(outputOffset))));
    });
    return this;
  }

  /** Sends `signal` to the command but not its process group, and resolves with the exit code. */
  async stop(signal = "SIGTERM") {
    this.child?.kill(signal);
    return (await this.#exited)?.[0];
  }

  async crash() {
    process.kill(-this.child.pid, "SIGKILL");
    await this.#exited;
  }
}
