import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { sumBy } from "../src/engine/lists.ts";

export interface RunningServer {
  readonly url: string;
  /** The process that serves the requests: workerd, if there is one. */
  readonly pid: number;
  stop(): Promise<void>;
}

/** Starts a Node program and waits until it prints its address. */
export async function startProgram(args: readonly string[]): Promise<RunningServer> {
  const child = spawn(process.execPath, ["--no-warnings", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /ready at (http:\S+)/.exec(line)?.[1];
    if (url && child.pid) return { url, pid: findWorkerdChild(child.pid) ?? child.pid, stop };
  }
  throw new Error(`${args.join(" ")} did not start`);
}

export function findWorkerdChild(parent: number): number | undefined {
  const children = readFileSync(`/proc/${parent}/task/${parent}/children`, "utf8").split(" ").filter(Boolean);
  return children.map(Number).find((pid) => readFileSync(`/proc/${pid}/comm`, "utf8").startsWith("workerd"));
}

/** User and system time, over all threads. */
export function readCpuMs(pid: number): number {
  const readThreadNanoseconds = (thread: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
  return sumBy(readdirSync(`/proc/${pid}/task`), readThreadNanoseconds) / 1e6;
}

export function readResidentKiB(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}
