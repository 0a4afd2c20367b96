import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { renderANSI } from "uqr";
import { servePauseRequests } from "./backup/pause.ts";
import { acquireDataDirectory } from "./data-directory.ts";
import { compactDatabases } from "./databases.ts";
import { watchDisk } from "./disk-watch.ts";
import { getErrorCode, UserError } from "./errors.ts";
import { getWorkerVars, type ServeFlags } from "./options.ts";
import { waitForStopSignal } from "./stop-signal.ts";
import { formatAddress, startWorkerd, type WorkerdOptions } from "./workerd.ts";

const WILDCARD_ADDRESSES = ["0.0.0.0", "::"];

async function checkAddress(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error: unknown) => {
    if (getErrorCode(error) === "EADDRINUSE")
      throw new UserError(`Port ${port} is already in use. Choose another with --port.`);
    throw new UserError(
      `Can't listen on ${formatAddress(host, port)} (${getErrorCode(error)}). Check --host and --port.`,
    );
  });
  await once(probe.close(), "close");
}

/** Checks that the address in `flags` is free, locks the data directory, and returns workerd's options. */
export async function prepareServer(flags: ServeFlags, build: string): Promise<WorkerdOptions> {
  const { host, port } = flags;
  await checkAddress(host, port);
  const data = acquireDataDirectory(resolve(flags.data));
  return { build, data, port, host, vars: getWorkerVars(flags), reachLoopback: flags.allowLocalWebhooks };
}

function printAddresses({ host, data }: WorkerdOptions, port: number): void {
  const isWildcard = WILDCARD_ADDRESSES.includes(host);
  const lines = [
    `Baize is ready at http://${formatAddress(isWildcard ? "127.0.0.1" : host, port)}`,
    `Rooms are kept in ${data}`,
  ];
  if (isWildcard) {
    const urls = Object.values(networkInterfaces())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => `http://${address}:${port}`);
    lines.push(...urls.map((url) => `On the same network: ${url}`));
    lines.push(
      urls[0] ? renderANSI(urls[0], { border: 2 }) : "This machine has no network address for phones to reach.",
    );
  }
  console.log(lines.join("\n"));
}

export async function runServer(flags: ServeFlags, build: string): Promise<void> {
  const options = await prepareServer(flags, build);
  const stopRequested = waitForStopSignal();
  const workerd = await startWorkerd(options);
  const shutdown = new AbortController();
  const diskWatcher = watchDisk(options.data, workerd.setDiskFull, shutdown.signal);
  servePauseRequests(options.data, workerd.sendSignal, shutdown.signal);
  printAddresses(options, workerd.port);
  const hasCrashed = await Promise.race([stopRequested.then(() => false), workerd.exited.then(() => true)]);
  shutdown.abort();
  await Promise.all([diskWatcher, workerd.stop()]);
  compactDatabases(options.data);
  if (hasCrashed)
    throw new UserError("workerd stopped unexpectedly. Every acknowledged move is on disk: start it again.");
}
