import type { Locator, Page } from "@playwright/test";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { type BlindRunState, blindRun } from "../../src/engine/blind-run/index.ts";
import type { BlindRunAction } from "../../src/engine/blind-run/rules/index.ts";
import { at } from "../../src/engine/lists.ts";
import { type Tap, waitForRoundTrip } from "./latency.ts";
import type { Scene } from "./measure.ts";
import { stageMatch } from "./stage.ts";

const FACES = ["KH", "KS", "KD", "QH", "QS"] as const;
const options = blindRun.optionsSchema.parse({});

function applyAction(state: BlindRunState, action: BlindRunAction): BlindRunState {
  const result = blindRun.apply(state, 0, action);
  if ("error" in result) throw new Error(result.error.message);
  return structuredClone(result.state);
}

/** Returns a round with a full house of face cards and five jokers, two of which retrigger. One card is glass, one has a red seal. */
function createRound(): BlindRunState {
  const state = applyAction(blindRun.setup(options, "07".repeat(32)).state, { type: "selectBlind" });
  const run = at(state.runs, 0);
  const { hand } = run.playerState;
  for (const [index, face] of FACES.entries()) at(hand, index).card = face;
  at(hand, 0).enhancement = "glass";
  at(hand, 1).seal = "red";
  run.jokers = [
    { id: 9001, joker: "sock-and-buskin" },
    { id: 9002, joker: "hanging-chad", edition: "foil" },
    { id: 9003, joker: "scary-face" },
    { id: 9004, joker: "photograph", edition: "holographic" },
    { id: 9005, joker: "the-trio", edition: "polychrome" },
  ];
  return state;
}

/** Returns a shop that sells a joker and a pack, with one joker slot free. */
function createShop(): BlindRunState {
  const round = createRound();
  const cards = at(round.runs, 0)
    .playerState.hand.slice(0, FACES.length)
    .map(({ id }) => id);
  const state = applyAction(applyAction(round, { type: "play", cards }), { type: "cashOut" });
  const run = at(state.runs, 0);
  run.jokers.pop();
  run.shop?.wares.splice(0, 1, { kind: "joker", id: 9100, joker: "joker" });
  return state;
}

async function selectFullHouse(page: Page): Promise<void> {
  const cards = page.locator("[data-part=hand] [data-card-key]");
  for (const index of FACES.keys()) await cards.nth(index).tap({ position: { x: 10, y: 24 } });
}

export const scoringHand: Scene = {
  name: "Blind Run: a hand with five jokers and retriggers",
  async prepare(page, server) {
    await stageMatch(page, server, blindRun, { options, state: createRound() });
    await selectFullHouse(page);
    await page.locator("[data-anchor=actions] .button-primary").focus();
    return async () => {
      await page.keyboard.press("Enter");
      // A locator would poll the DOM continuously, which would count towards the measured frame times.
      await page.waitForFunction(() => document.querySelector("[data-part=score-sheet]"), undefined, { polling: 250 });
    };
  },
};

const getButton = (page: Page, name: RegExp): Locator => page.getByRole("button", { name }).first();
const openJoker = (page: Page): Promise<void> => page.locator("[data-anchor=inventory] [data-card-key]").first().tap();
const choosePack = (page: Page): Promise<void> => getButton(page, /Joker Pack/).tap();

function createTap(
  name: string,
  position: () => BlindRunState,
  setUp: ((page: Page) => Promise<void>) | undefined,
  target: RegExp,
  changes: string,
): Tap {
  return {
    name: `Blind Run: ${name}`,
    async prepare(page, server) {
      await stageMatch(page, server, blindRun, { options, state: position(), beforeResponse: waitForRoundTrip });
      await setUp?.(page);
      return { target: getButton(page, target), changes };
    },
  };
}

/** Uses a real room, because the rematch is handled by the server. */
const playAgain: Tap = {
  name: "Blind Run: play again, until the new run shows",
  async prepare(page, server) {
    const { code } = await createRoom(server, { game: "blind-run" });
    const client = await joinRoom({ server, code, name: "Ada" });
    await client.command({ type: "start" });
    await client.command({ type: "resign" });
    client.close();
    await page.routeWebSocket(/socket$/, (socket) => {
      const room = socket.connectToServer();
      socket.onMessage((frame) => waitForRoundTrip().then(() => room.send(frame)));
    });
    await page.goto(`${server}/r/${code}#seat=${client.token}`);
    await page.getByTestId("run-report").waitFor();
    return { target: getButton(page, /^Play again/), changes: "[data-testid=blind-cards]" };
  },
};

export const blindRunTaps: readonly Tap[] = [
  createTap("discard", createRound, selectFullHouse, /^Discard$/, "[data-part=hand] li"),
  createTap("sort the hand", createRound, undefined, /^Sort by/, "[data-part=hand] li"),
  createTap("move a joker", createRound, openJoker, /^Move right/, "[data-anchor=inventory] li"),
  createTap("sell", createShop, openJoker, /^Sell/, "[data-anchor=inventory] li"),
  createTap("buy", createShop, undefined, /^Buy/, "[data-anchor=inventory] li"),
  createTap("play, until the cards are shown", createRound, selectFullHouse, /^Play$/, "[data-anchor=played-cards]"),
  createTap("open a pack, until it shakes", createShop, choosePack, /^Open/, "[data-anchor=opening-pack]"),
  // A control case: a pack's contents cannot be predicted, so this tap must include the link's latency.
  createTap("open a pack, until its cards are known", createShop, choosePack, /^Open/, "[data-part=pack]"),
  playAgain,
];
