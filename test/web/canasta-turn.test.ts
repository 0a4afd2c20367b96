// The table's moves, controls and prompts, checked against the engine without a browser.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canasta } from "../../src/engine/canasta/index.ts";
import { checkAction, getCardRank, PRESET_NAMES } from "../../src/engine/canasta/rules/index.ts";
import { review } from "../../web/games/canasta/review/index.ts";
import { getControls } from "../../web/games/canasta/table/controls.ts";
import { describeEvent } from "../../web/games/canasta/table/describe.ts";
import { selectOnly, syncDraft, toggleCard } from "../../web/games/canasta/table/draft.ts";
import { t } from "../../web/games/canasta/table/locales/index.ts";
import { Moves } from "../../web/games/canasta/table/moves.ts";
import { buildPlan, getAdvice } from "../../web/games/canasta/table/plan.ts";
import { predictStep } from "../../web/games/canasta/table/prediction.ts";
import { getPrompt } from "../../web/games/canasta/table/prompt.ts";
import { createPosition } from "../browser/canasta-positions.ts";

const seats = ["Ada", "Bo", "Cy", "Di"].map((name) => ({ name }));

/** Returns a headless table for the seat to act. An action that the engine refuses fails the test. */
function createHeadlessTable(start) {
  const drafts = [];
  let advised = {};
  const table = {
    state: start,
    sent: [],
    toasts: [],
    confirmation: undefined,
    get position() {
      const [seat = 0] = canasta.toAct(table.state);
      return { options: start.options, view: canasta.view(table.state, seat), seat, seats };
    },
    get plan() {
      const { view, options, seat } = table.position;
      if (advised.state !== table.state) advised = { state: table.state, advice: getAdvice(view, options, true) };
      drafts[seat] = syncDraft(drafts[seat], view, "rising");
      return buildPlan(view, options, drafts[seat], advised.advice);
    },
    edit(change) {
      drafts[table.position.seat] = change(table.plan.draft);
    },
    send(actions) {
      for (const action of actions) {
        const { position } = table;
        const result = canasta.apply(table.state, position.seat, action);
        expect(result.error, JSON.stringify(action)).toBeUndefined();
        const events = result.events.map((event) => canasta.viewEvent(event, position.seat));
        const predicted = predictStep(action, position);
        if (predicted) expect(events.slice(0, predicted.events.length)).toEqual(predicted.events);
        if (predicted) expect(predicted.toAct).toEqual(canasta.toAct(result.state));
        for (const event of events) expect(describeEvent(event, position)).not.toMatch(/undefined|NaN|null/);
        table.state = result.state;
      }
      table.sent.push(actions);
    },
    get moves() {
      const setConfirmation = (asked) => Object.assign(table, { confirmation: asked });
      return new Moves({
        ...table.dependencies,
        plan: table.plan,
        busy: false,
        confirmation: setConfirmation,
        notify: (text) => table.toasts.push(text),
      });
    },
    get dependencies() {
      return { edit: table.edit, send: table.send };
    },
    get prompt() {
      return getPrompt(table.position, table.plan).text;
    },
    get controls() {
      return getControls(table.plan, table.moves);
    },
    selectCards(faces) {
      for (const face of faces.split(" ")) {
        const held = table.plan.hand.find(({ card, selected }) => card === face && !selected);
        table.edit((draft) => toggleCard(draft, held.id));
      }
    },
    runControl: (label) => table.controls.find((control) => control.label === label).run(),
  };
  return table;
}

/** Asserts that whatever the current prompt advises is legal and offered by a control. */
function checkPrompt(table) {
  const { prompt, plan, controls } = table;
  const { view, options } = plan;
  const isLegal = (action) => checkAction(view, options, action) === undefined;
  const mayDiscard = view.hand.some((card) => isLegal({ type: "discard", card }));
  expect(prompt).not.toMatch(/undefined|NaN|null/);
  for (const { label, run, reason } of controls)
    if (!run) expect(reason, `${label}: ${prompt}`).toMatch(/^(?!.*undefined).+/);
  if ([t("prompt.meldThese"), t("prompt.addOrDiscard")].includes(prompt)) {
    controls[0].run();
    expect(table.plan.error, prompt).toBeUndefined();
    table.edit(() => plan.draft);
  }
  if (
    [t("prompt.addOrDiscard"), t("prompt.discardThis"), t("prompt.discardLast"), t("prompt.discardForFoot")].includes(
      prompt,
    )
  ) {
    expect(controls[1].run, prompt).toBeDefined();
  }
  if (
    [t("prompt.confirmMelds"), t("prompt.layToGoOut"), t("prompt.layForFoot"), t("prompt.layAndGoOn")].includes(prompt)
  ) {
    expect(isLegal(plan.move), prompt).toBe(true);
  }
  if (
    [t("prompt.meldOrDiscard"), t("prompt.chooseDiscard"), t("prompt.onlyDiscard"), t("prompt.partnerSaidNo")].includes(
      prompt,
    )
  ) {
    expect(mayDiscard, prompt).toBe(true);
  }
}

/** Plays whole rounds of `preset` with the taps that `randomValues` select. */
function playRandomTaps(preset, randomValues) {
  const getRandomIndex = (count) => randomValues.next().value % count;
  const pickItem = (items) => items[getRandomIndex(Math.max(1, items.length))];
  const options = canasta.optionsSchema.parse({ preset, takeBack: true });
  const table = createHeadlessTable(canasta.setup(options, "5a".repeat(32)).state);
  for (let taps = 0; table.state.round < (preset === "hand-and-foot" ? 2 : 4) && !table.state.outcome; taps++) {
    expect(taps).toBeLessThan(20_000);
    checkPrompt(table);
    const { hand, melds } = table.plan;
    const held = pickItem(hand);
    const sameRankCards = hand.filter(({ card }) => getCardRank(card) === getCardRank(held.card));
    const pressRandomControl = () => pickItem(table.controls.filter(({ run }) => run))?.run();
    const tap = pickItem([
      pressRandomControl,
      pressRandomControl,
      pressRandomControl,
      () => held && table.edit((draft) => toggleCard(draft, held.id)),
      () => table.edit((draft) => selectOnly(draft, sameRankCards)),
      () => melds.length > 0 && table.moves.tapMeld(getRandomIndex(melds.length)),
      () => (getRandomIndex(3) ? table.moves.tapPile() : table.moves.undo()),
    ]);
    tap();
    if (getRandomIndex(2)) table.confirmation?.onConfirm();
    table.confirmation = undefined;
  }
  expect(new Set(table.sent.flat().map(({ type }) => type)).size).toBeGreaterThanOrEqual(5);
  expect(table.sent.some((actions) => actions.length > 1)).toBe(true);
}

test.each(PRESET_NAMES)(
  "random taps in %s finish rounds, and no prompt or control offers an illegal move",
  async (preset) => {
    const randomValues = fc.noBias(fc.iterator(fc.nat(), { minLength: Number.POSITIVE_INFINITY }));
    await fc.assert(
      fc.property(randomValues, (values) => playRandomTaps(preset, values)),
      { numRuns: 1, seed: 7 },
    );
  },
);

describe("a take that can't be made is given its true reason", () => {
  const KEEP_TWO = "Keep two cards: going out needs a canasta, and you would have none.";
  test.each([
    [{ hand: "9C 2D 4S", pile: "9H", melds: ["KH KS KD"] }, KEEP_TWO],
    [{ hand: "9C 9D AS AH AD", pile: "9H" }, KEEP_TWO],
    [{ hand: "9C 9D 4S 5S 6S", pile: "4C 9H" }, "Opening needs 50 points; these melds make 30."],
  ])("%j", (layout, reason) => {
    const table = createHeadlessTable(createPosition(layout));
    table.moves.tapPile();
    table.moves.showReason(table.controls[0].reason);
    expect(table.toasts).toEqual([reason, reason]);
  });
});

test("an opening take in Modern American is told that the top card does not count", () => {
  const layout = { hand: "KS KH AS AH JK JK 4S 5S", pile: "4C KD", options: { preset: "american" } };
  const [take] = createHeadlessTable(createPosition(layout)).controls;
  expect(take.reason).toMatch(/^The top card doesn’t count.* An opening needs three of a kind/);
});

test.each([
  ["Meld", "2C", "No meld can take these wild cards now."],
  ["Discard", "4S 5S", "Choose one card to discard."],
])("a disabled %s has a reason with %s selected", (label, selected, reason) => {
  const table = createHeadlessTable(createPosition({ hand: "2C 4S 5S 6S", phase: "play" }));
  table.selectCards(selected);
  expect(table.controls.find((control) => control.label === label)).toMatchObject({ reason });
});

test.each([
  ["american", "KC KC 4S 5S 6S", [7]],
  ["hand-and-foot", "KC KC 4S 5S 6S", [7]],
  ["hand-and-foot", "KC KC KS KH 5S 6S", [7, 3]],
  ["classic", "KC KC 4S 5S 6S", [8]],
])("in %s, a tap on a meld of six adds the cards of %s that fit", (preset, hand, expected) => {
  const table = createHeadlessTable(
    createPosition({ hand, phase: "play", melds: ["KH KS KD KD KH KS"], options: { preset } }),
  );
  table.moves.tapMeld(0);
  expect([table.plan.melds.map(({ cards }) => cards.length), table.plan.error]).toEqual([expected, undefined]);
});

test("the player's own cards for a take are staged unchanged, and a control offers a legal take", () => {
  const table = createHeadlessTable(createPosition({ hand: "9C 9D AS AH AD 4S 5S", pile: "4C 9H" }));
  table.selectCards("9C 9D");
  table.moves.tapPile();
  expect(table.plan.staged).toEqual([{ rank: "9", cards: ["9C", "9D"] }]);
  expect(table.prompt).toBe("Opening needs 50 points; these melds make 30.");
  table.runControl("Show how");
  table.runControl("Take it");
  expect(table.state.sides[0].melds.map(({ rank }) => rank)).toEqual(["9", "A"]);
});

test.each([
  ["with two cards left", { hand: "KC 4S" }, "KC"],
  ["with black threes", { hand: "3S 3C 3S 4S 5S" }, "3S 3C 3S"],
])("no meld is advised or offered %s", (_, layout, selected) => {
  const table = createHeadlessTable(createPosition({ ...layout, phase: "play", melds: ["KH KS KD"] }));
  expect(table.prompt).not.toMatch(/meld/i);
  table.selectCards(selected);
  expect([t("prompt.meldThese"), t("prompt.addOrDiscard")]).not.toContain(table.prompt);
  expect(table.controls[0].run).toBeUndefined();
});

describe("a wild card", () => {
  test("needs confirmation before it spoils a natural canasta", () => {
    const table = createHeadlessTable(
      createPosition({ hand: "2C 4S 5S 6S", phase: "play", melds: ["KH KS KD KC KH KS KD"] }),
    );
    table.selectCards("2C");
    table.moves.tapMeld(0);
    expect(table.prompt).toBe("A wild card spoils your natural canasta of kings, which costs 200 points.");
    table.runControl("Lay down");
    expect(table.sent).toEqual([]);
    table.confirmation.onConfirm();
    expect(table.state.sides[0].melds[0].cards).toHaveLength(8);
  });

  test("goes where it completes a canasta, and not with the king that was chosen beside it", () => {
    const table = createHeadlessTable(
      createPosition({ hand: "KC 2C 4S 6S", phase: "play", melds: ["KH KS KD, 5H 5S 5D 5C 5H 5S"] }),
    );
    table.selectCards("KC 2C");
    table.runControl("Add to meld");
    expect(table.plan.melds.map(({ cards }) => cards.length)).toEqual([4, 7]);
  });
});

test("in Hand and Foot, cards close one book and start the next, and each can be taken back by itself", () => {
  const layout = { hand: "KC KC KS KH 4S 6S", phase: "play", melds: ["KH KS KD KD KH KS"] };
  const table = createHeadlessTable(createPosition({ ...layout, options: { preset: "hand-and-foot" } }));
  table.selectCards("KC KC KS KH");
  table.controls[0].run();
  expect(table.plan.melds.map(({ staged }) => staged.length)).toEqual([1, 3]);
  table.moves.tapMeld(1);
  expect(table.plan.melds.map(({ cards }) => cards.length)).toEqual([7]);
});

test("the review names a move and explains the coach's reason", () => {
  const { position } = createHeadlessTable(createPosition({ hand: "9C 9D 4S", pile: "4C 9H" }));
  const take = { type: "takePile", melds: [{ rank: "9", cards: ["9C", "9D"] }] };
  expect(review.nameMove(take, position)).toBe("Take the pile, melding 2 nines");
  expect(review.explain({ code: "make-canasta", params: { rank: "6" } }, position)).toBe(
    "You could have made a canasta of sixes.",
  );
  expect(review.explain({ code: "take-pile", params: { cards: 9 } }, position)).toBe(
    "The pile, with 9 cards, was worth taking.",
  );
  expect(review.explain({ code: "toString" }, position)).toBeUndefined();
});
