// Firefox and WebKit as Debian ships them, driven over WebDriver. Playwright runs only its own builds of either.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram, installFromDebian } from "../../scripts/browser.ts";
import { ROOT } from "../../scripts/build.ts";

function requireProgram(names: string[], ...packages: string[]): string {
  if (!findProgram(...names)) installFromDebian(...packages);
  const found = findProgram(...names);
  if (!found) throw new Error(`Install ${names[0]} (on Debian: sudo apt-get install ${packages.join(" ")}).`);
  return found;
}

/** Debian has no geckodriver package, so a missing one is installed from conda-forge. */
function findGeckodriver(): string {
  const prefix = join(ROOT, ".cache/geckodriver");
  const path = findProgram("geckodriver") ?? join(prefix, "bin/geckodriver");
  const args = ["create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", "geckodriver"];
  if (!existsSync(path)) spawnSync("micromamba", args, { stdio: ["ignore", 2, 2] });
  if (!existsSync(path)) throw new Error("Put Mozilla's geckodriver on the PATH, or micromamba to fetch it with.");
  return path;
}

export const ENGINES = {
  firefox: (port: number) => ({
    command: [findGeckodriver(), "--port", `${port}`, "--websocket-port", "0"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: requireProgram(["firefox-esr", "firefox"], "firefox-esr"), args: ["-headless"] },
    },
  }),
  webkit: (port: number) => ({
    command: [
      ...[requireProgram(["xvfb-run"], "xvfb", "xauth"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"],
      ...[requireProgram(["WebKitWebDriver"], "webkit2gtk-driver"), `--port=${port}`],
    ],
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0],
        args: ["--automation"],
      },
    },
  }),
};

export async function withBrowser(engine: keyof typeof ENGINES, use: (browser: WebDriver) => Promise<void>) {
  const port = await findFreePort("127.0.0.1");
  const { command, capabilities } = ENGINES[engine](port);
  // `detached` starts a process group, so that one signal also ends Xvfb and the browser.
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  const exited = once(driver, "exit");
  const stop = () => process.kill(-driver.pid, "SIGTERM");
  process.once("exit", stop);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const browser = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    await use(browser).finally(() => browser.quit());
  } finally {
    process.off("exit", stop);
    stop();
    await exited;
  }
}
