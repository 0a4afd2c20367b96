const PARENT_POLL_INTERVAL_MS = 200;

/** Resolves on SIGINT, SIGTERM or SIGHUP, or when the npm script that started this process is stopped. */
export function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // `on`, not `once`: Ctrl-C arrives both directly and through npm, and the second must not kill the process.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    // npm forwards a signal only to its shell, and dash exits without forwarding it, which changes `process.ppid`.
    const shellPid = process.ppid;
    if (process.env.npm_command)
      setInterval(() => process.ppid === shellPid || resolve(), PARENT_POLL_INTERVAL_MS).unref();
  });
}
