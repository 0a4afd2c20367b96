// Generates the README's screenshots. Hints play a real match until its position satisfies `isSuitable`.
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import {
  type ActionOf,
  createRoom,
  type GameId,
  joinRoom,
  type OptionsInputOf,
  type RoomClient,
  type ViewOf,
} from "../src/client/index.ts";
import { getRank, getSuit } from "../src/engine/cards/faces.ts";
import { CHROMIUM_FLAGS, ensureChromium, withServer } from "./browser.ts";
import { ROOT } from "./build.ts";
import { pauseClock } from "./page-clock.ts";

const MAX_MATCHES = 30;
/** Disables the felt's noise texture, which would make each PNG several times larger. */
const NO_TEXTURE_STYLE =
  "body::before, [data-part=table-surface] > :first-child { background-size: 0 0, auto, auto !important }";

interface Scene<Id extends GameId> {
  readonly game: Id;
  readonly options: OptionsInputOf<Id>;
  isSuitable(view: ViewOf<Id>, hint: ActionOf<Id>): boolean;
  /** Takes the screenshot, after the page shows the hint. By default it is taken immediately. */
  capture?(page: Page, snap: () => Promise<unknown>): Promise<void>;
}

/** Plays the hinted hand at normal speed, and captures the last frame in which a joker adds mult. */
async function captureScoring(page: Page, snap: () => Promise<unknown>): Promise<void> {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // The page reloads its preferences on a `storage` event.
  await page.evaluate(() => {
    localStorage.setItem("baize:preferences", '{"speed":"normal"}');
    dispatchEvent(new StorageEvent("storage", { key: "baize:preferences" }));
  });
  const advance = await pauseClock(page);
  await page.keyboard.press("p");
  await page.getByRole("button", { name: "Skip the count" }).waitFor();
  const callouts = page.locator("[data-effect=mult], [data-effect=xmult]");
  while ((await page.getByTestId("hand-score").count()) === 0) {
    await advance(40);
    const age = await callouts.evaluateAll((all) => Number(all.at(-1)?.getAnimations()[0]?.currentTime));
    if (age >= 160 && age < 200) await snap();
  }
}

const canasta: Scene<"canasta"> = {
  game: "canasta",
  options: { preset: "classic", takeBack: true },
  isSuitable: ({ round, hand, pile, sides }, hint) =>
    round > 1 &&
    hint.type === "discard" &&
    hand.length >= 8 &&
    hand.length <= 14 &&
    pile.count > 2 &&
    sides.every(({ melds }) => melds.length >= 4 && melds.length <= 7) &&
    sides.some(({ melds }) => melds.some(({ cards }) => cards.length >= 7)),
};

const blindRun: Scene<"blind-run"> = {
  game: "blind-run",
  options: { preset: "standard" },
  isSuitable({ run, playerState, blindState }, hint) {
    const played =
      playerState?.hand.flatMap(({ id, card }) =>
        card && hint.type === "play" && hint.cards.includes(id) ? [card] : [],
      ) ?? [];
    const flushOrFullHouse =
      played.length === 5 && (new Set(played.map(getSuit)).size === 1 || new Set(played.map(getRank)).size === 2);
    return flushOrFullHouse && blindState.ante > 3 && blindState.blindType !== "boss" && (run?.jokers.length ?? 0) >= 5;
  },
  capture: captureScoring,
};

/** False if the match ended first. */
async function playUntil<Id extends GameId>(client: RoomClient<Id>, scene: Scene<Id>): Promise<boolean> {
  for (;;) {
    const { room, view } = await client.until(({ room }) => room.outcome !== null || room.toAct.includes(0));
    if (room.outcome || !view) return false;
    const { hint } = await client.command({ type: "hint" });
    if (!hint) return false;
    if (scene.isSuitable(view, hint)) return true;
    await client.act(hint);
  }
}

async function tryMatch<Id extends GameId>(browser: Browser, server: string, scene: Scene<Id>): Promise<boolean> {
  const { code } = await createRoom<Id>(server, { game: scene.game, options: scene.options });
  const client = await joinRoom<Id>({ server, code, name: "Ada" });
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    reducedMotion: "reduce",
    bypassCSP: true,
  });
  try {
    await page.addInitScript(() => localStorage.setItem("baize:preferences", '{"speed":"instant"}'));
    await page.clock.install();
    await page.goto(`${server}/r/${code}#seat=${client.token}`);
    await page.getByRole("button", { name: /^Start/ }).click();
    if (!(await playUntil(client, scene))) return false;
    // The hint is enabled when the table has shown every move, which an open score sheet delays.
    const hint = page.getByRole("banner").getByRole("button", { name: "Hint" });
    do await page.keyboard.press("Escape", { delay: 300 });
    while ((await page.getByRole("dialog").count()) > 0 || (await hint.isDisabled()));
    await hint.click();
    await page.mouse.click(720, 20, { delay: 1000 });
    const path = join(ROOT, "docs", "images", `${scene.game}.png`);
    const takeScreenshot = (): Promise<unknown> => page.screenshot({ path, style: NO_TEXTURE_STYLE });
    await (scene.capture?.(page, takeScreenshot) ?? takeScreenshot());
    return true;
  } finally {
    client.close();
    await page.close();
  }
}

async function captureScene<Id extends GameId>(browser: Browser, server: string, scene: Scene<Id>): Promise<void> {
  for (let match = 1; !(await tryMatch(browser, server, scene)); match++) {
    if (match === MAX_MATCHES) throw new Error(`${MAX_MATCHES} matches of ${scene.game} gave nothing worth showing.`);
  }
  console.log(`docs/images/${scene.game}.png`);
}

const executablePath = ensureChromium();
await withServer(async (server) => {
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    const [only] = process.argv.slice(2);
    if (only !== blindRun.game) await captureScene(browser, server, canasta);
    if (only !== canasta.game) await captureScene(browser, server, blindRun);
  } finally {
    await browser.close();
  }
});
