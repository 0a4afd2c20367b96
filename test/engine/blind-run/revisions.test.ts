import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { BOSS_IDS, JOKER_IDS, JOKERS } from "../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey, createMatch, createPosition, scoreCards } from "./helpers.ts";
import { getConsumableKinds, getHandLimits, getMoney, getPayouts, getStoredValue, getTags } from "./items/helpers.ts";

/** Returns the results of `act` on the same position under revisions 1 and 2. */
const runInBothRevisions = (input, act) => [1, 2].map((revision) => act(createPosition({ ...input, revision })));

describe("mult in decimals", () => {
  it("scores 65 × 3.6 as 234, and as 233 under the first revision", () => {
    const input = { hand: "KH:chips=35 KD", jokers: "constellation:value=1.2 hologram:value=1.5" };
    expect(runInBothRevisions(input, (player) => player.play("KH KD").scored.score)).toEqual([233, 234]);
  });

  it("equals integer arithmetic for every stored tenth and hundredth", () => {
    for (const step of range(60)) {
      const [tenths, hundredths] = [11 + step, 200 - step];
      const jokers = `constellation:value=${tenths / 10} joker ramen:value=${hundredths / 100}`;
      const expected = Math.floor((250 * (2 * tenths + 40) * hundredths) / 1000);
      expect(scoreCards("KH:chips=220 KD", { jokers }).score, jokers).toBe(expected);
    }
  });

  it("is exact where the plasma deck rounds", () => {
    // 30 chips and 2 × 1.15 × 50 × 1.2 = 138 mult, which floating point computes as slightly less.
    const jokers = "ramen:value=1.15 hologram:value=50 constellation:value=1.2";
    expect(scoreCards("KH KD", { jokers, options: { deck: "plasma" } }).score).toBe(84 * 84);
  });
});

describe("a boss that is survived but not beaten", () => {
  const input = { boss: "the-wall", hand: "AS", plays: 1, target: 60, tags: "investment" };

  it("leaves the investment tag unpaid and kept", () => {
    const playAndGetTags = (player) => [getPayouts(player.play("AS")).tag, getTags(player)];
    expect(runInBothRevisions({ ...input, jokers: "mr-bones" }, playAndGetTags)).toEqual([
      [25, []],
      [undefined, ["investment"]],
    ]);
  });

  it("does not count as beaten for a joker, a deck or the tally", () => {
    const jokers = "rocket mr-bones campfire:value=1.25";
    const { run } = createPosition({ ...input, tags: "", jokers, options: { deck: "anaglyph" } }).play("AS");
    expect([run.jokers.map(({ value }) => value), run.tags, run.tally.blindsBeaten]).toEqual([[1, 1.25], [], 0]);
  });

  it("doesn't win the run in ante 8, which the next boss that is beaten does", () => {
    const [released, player] = runInBothRevisions({ ...input, ante: 8, jokers: "mr-bones" }, (each) => each.play("AS"));
    expect([released.view.phase, player.view.phase, player.view.run.cashOut.result]).toEqual([
      "won",
      "cash-out",
      "saved",
    ]);
    const phases = range(3).map(() => player.act("cashOut").act("leaveShop").act("selectBlind").win().view.phase);
    expect(phases).toEqual(["cash-out", "cash-out", "won"]);
  });

  it.each([
    ["lost", "2C", undefined],
    ["tied", "KS", undefined],
    ["won", "AS", 25],
  ])("in a duel that is %s, the tag pays as it should", (_, card, payout) => {
    const players = createMatch({ players: 2 });
    for (const player of players) {
      while (!player.view.blindState.duel) player.act("selectBlind").win().act("cashOut").act("leaveShop");
      player.act("selectBlind");
    }
    const [ada] = players;
    ada.applyRoomAction({ type: "timeout", timer: "duel-start:2:6" }).run.tags = [{ tag: "investment" }];
    for (const player of players) {
      Object.assign(player.run.playerState, { hand: [{ id: 900, card: player === ada ? card : "KS" }], playsLeft: 1 });
      player.act({ type: "play", cards: [900] });
    }
    expect([getPayouts(ada).tag, getTags(ada)]).toEqual([payout, payout ? [] : ["investment"]]);
  });
});

describe("money that a joker reads when the hand is played", () => {
  it.each([
    ["a gold seal", { hand: "AS:gold-seal", money: 4 }, [0, 1]],
    ["another joker", { hand: "AS:gold", jokers: "golden-ticket vagabond", money: 4 }, [0, 1]],
    ["a boss's toll", { hand: "AS", boss: "the-tooth", money: 5 }, [1, 0]],
    ["a boss that takes it all", { hand: "AS", boss: "the-ox", money: 30 }, [1, 0]],
  ])("doesn't include %s", (_, input, tarots) => {
    expect(
      runInBothRevisions({ jokers: "vagabond", ...input }, (player) => getConsumableKinds(player.play("AS")).length),
    ).toEqual(tarots);
  });
});

describe("a forced discard", () => {
  const playAgainstHook = (jokers, held = "JH JD") =>
    createPosition({ boss: "the-hook", hand: `AS ${held}`, jokers }).play("AS");

  it("reduces ramen before the hand scores", () => {
    const input = { boss: "the-hook", hand: "AS 2C 3D", jokers: "ramen" };
    expect(runInBothRevisions(input, (player) => [player.play("AS").scored.score, getStoredValue(player)])).toEqual([
      [32, 2],
      [31, 1.98],
    ]);
  });

  const EXPECTATIONS = {
    ramen: () => expect(getStoredValue(playAgainstHook("ramen"))).toBe(1.98),
    "green-joker": () => expect(getStoredValue(playAgainstHook("green-joker:value=5"))).toBe(5),
    "hit-the-road": () => expect(getStoredValue(playAgainstHook("hit-the-road"))).toBe(2),
    castle: () => expect(getStoredValue(playAgainstHook("castle:suit=H"))).toBe(3),
    yorick: () => expect(getStoredValue(playAgainstHook("yorick:count=21"))).toBe(2),
    "mail-in-rebate": () => expect(getMoney(playAgainstHook("mail-in-rebate:rank=J"))).toBe(14),
    "trading-card": () => expect(getMoney(playAgainstHook("trading-card", "JH"))).toBe(7),
    "faceless-joker": () => expect(getMoney(playAgainstHook("faceless-joker", "JH JD JS"))).toBe(4),
    "burnt-joker": () => expect(playAgainstHook("burnt-joker").run.hands.pair).toBeUndefined(),
  };

  it.each(JOKER_IDS.filter((id) => JOKERS[id].scoring?.discard ?? JOKERS[id].growth?.discard))(
    "triggers %s as the rules specify",
    (id) => EXPECTATIONS[id](),
  );

  it("does not count as a used discard", () => {
    const player = playAgainstHook("burnt-joker delayed-gratification");
    expect([player.run.blindState.discardsUsed, player.run.playerState.discardsLeft]).toEqual([0, 4]);
    const [first] = player.hand;
    expect(player.discard(first).run.hands["high-card"].level).toBe(2);
  });
});

describe("a hand size that changes in a round", () => {
  it.each([
    ["a sale", { jokers: "stuntman" }, (player) => player.sell("stuntman"), [6, 8]],
    ["another sale", { jokers: "merry-andy" }, (player) => player.sell("merry-andy"), [7, 8]],
    ["a clone", { jokers: "juggler", consumables: "ankh" }, (player) => player.use("ankh"), [9, 10]],
    [
      "a sold cloner",
      { jokers: "troubadour invisible-joker:value=2" },
      (player) => player.sell("invisible-joker"),
      [10, 12],
    ],
    ["a joker destroyed", { jokers: "stuntman:foil egg", consumables: "hex" }, (player) => player.use("hex"), [6, 8]],
    ["a boss turned off", { boss: "the-manacle", jokers: "luchador" }, (player) => player.sell("luchador"), [8, 8]],
    ["a loss, which discards nothing", { jokers: "juggler" }, (player) => player.sell("juggler"), [9, 9]],
  ])("fills the hand at once: %s", (_, input, act, held) => {
    expect(runInBothRevisions(input, (player) => getHandLimits(act(player))[0])).toEqual(held);
  });
});

describe("disabling a boss", () => {
  const runInRevisions2And3 = (input, act) => [2, 3].map((revision) => act(createPosition({ ...input, revision })));
  const destroyTwoCards = (player) => player.use("the-hanged-man", player.hand.slice(0, 2).join(" "));

  it.each([
    ["the-wall", "luchador", (player) => player.sell("luchador"), [8, 6]],
    ["the-manacle", "luchador", (player) => player.sell("luchador"), [8, 6]],
    ["verdant-leaf", "egg", (player) => player.sell("egg"), [8, 6]],
    ["verdant-leaf", "stuntman", (player) => player.sell("stuntman"), [8, 6]],
  ])("draws only the increase of the hand size at %s, with %s", (boss, jokers, disableBoss, expected) => {
    const input = { boss, jokers, consumables: "the-hanged-man" };
    expect(runInRevisions2And3(input, (player) => disableBoss(destroyTwoCards(player)).hand.length)).toEqual(expected);
  });

  it("does not remove a play when it ends the debuff of troubadour", () => {
    const sellLuchador = (player) => {
      for (const joker of player.run.jokers) joker.debuffed = joker.joker === "troubadour" || undefined;
      return player.sell("luchador").run.playerState.playsLeft;
    };
    expect(runInRevisions2And3({ boss: "crimson-heart", jokers: "troubadour luchador" }, sellLuchador)).toEqual([2, 3]);
  });

  it.each(BOSS_IDS)("changes only the limits that %s changed", (boss) => {
    const getLimits = ({ hand, run: { playerState } }) => [
      hand.length,
      playerState.playsLeft,
      playerState.discardsLeft,
    ];
    const player = createPosition({ boss, jokers: "luchador" });
    player.run.playerState.hand.splice(0, 2);
    player.run.jokers[0].debuffed = undefined;
    expect(getLimits(player.sell("luchador"))).toEqual([6, 4, 4]);
  });
});

describe("a face-down joker", () => {
  it.each(["eternal", "rental", "perishable=3", "foil", "negative", "debuffed", "extraSell=4"])(
    "shows nothing of being %s, in the view or by a refusal",
    (mark) => {
      const player = createPosition({ jokers: `egg:faceDown:${mark}` });
      const [{ id }] = player.run.jokers;
      expect(JSON.stringify(player.view.run.jokers)).toBe(JSON.stringify([{ id, joker: null }]));
      expect(player.getRefusalCode({ type: "sell", item: id })).toBeUndefined();
    },
  );

  it("stays if it is eternal and offered for sale, and turns face up", () => {
    const player = createPosition({ boss: "verdant-leaf", jokers: "egg:faceDown:eternal" }).sell("egg");
    expect([player.view.run.jokers[0].joker, getMoney(player), player.view.blindState.bossOff]).toEqual([
      "egg",
      4,
      undefined,
    ]);
  });

  it("has no edition in the scoring trace", () => {
    const getTraceModifiers = (jokers) => scoreCards("AS", { jokers }).trace.flatMap(({ by }) => by ?? []);
    expect([getTraceModifiers("egg:foil"), getTraceModifiers("egg:foil:faceDown")]).toEqual([["edition"], []]);
  });
});

describe("a running match", () => {
  const options = blindRun.optionsSchema.parse({});
  const applyRevision = (state, revision) => blindRun.applyRoomAction(state, { type: "revise", revision });

  it("upgrades to a later revision without an event, and refuses an earlier or unknown one", () => {
    const { state, events } = applyRevision(blindRun.setup(options, createKey(1), 1).state, blindRun.version);
    expect([state, events]).toEqual(
      [blindRun.setup(options, createKey(1)).state, []].map((value) => JSON.parse(JSON.stringify(value))),
    );
    expect([1, blindRun.version + 1].map((revision) => applyRevision(state, revision).error.code)).toEqual([
      "bad-revision",
      "bad-revision",
    ]);
  });

  it("that was stored without a revision keeps the revision passed to migrate", () => {
    const { state } = blindRun.setup(options, createKey(1));
    const stored = { ...state, runs: state.runs.map(({ revision: _, ...run }) => run) };
    expect([blindRun.migrate(stored, 1).runs[0].revision, blindRun.migrate(state, 1)]).toEqual([1, state]);
  });
});
