// Fixtures for states that take too long to reach by playing. The real engine responds to the page in place of a room.
import type { Page } from "@playwright/test";
import { stageMatch } from "../../bench/frames/stage.ts";
import { type BlindRunState, blindRun } from "../../src/engine/blind-run/index.ts";
import type { BlindRunAction, BlindRunOptionsInput } from "../../src/engine/blind-run/rules/index.ts";
import type { Run } from "../../src/engine/blind-run/state.ts";
import type { RoomAction } from "../../src/engine/game.ts";

export class Position {
  readonly options;
  state: BlindRunState;
  beforeResponse: (() => Promise<void>) | undefined;

  constructor(options: BlindRunOptionsInput = {}) {
    this.options = blindRun.optionsSchema.parse(options);
    this.state = blindRun.setup(this.options, "07".repeat(32)).state;
  }

  get run(): Run {
    return this.state.runs[0];
  }

  act(action: BlindRunAction, seat = 0) {
    const result = blindRun.apply(this.state, seat, action);
    if ("error" in result) throw new Error(result.error.message);
    this.state = result.state;
    return result.events;
  }

  after(action: BlindRunAction, seat = 0): this {
    this.act(action, seat);
    return this;
  }

  #applyRoomAction(action: RoomAction): this {
    const result = blindRun.applyRoomAction(this.state, action);
    if ("error" in result) throw new Error(result.error.message);
    this.state = result.state;
    return this;
  }

  expire(timer: string): this {
    return this.#applyRoomAction({ type: "timeout", timer });
  }

  resign(seat = 0): this {
    return this.#applyRoomAction({ type: "resign", seat });
  }

  edit(change: (run: Run) => void, seat = 0): this {
    this.state = structuredClone(this.state);
    change(this.state.runs[seat]);
    return this;
  }

  play(seat = 0): this {
    const { playerState, blindState } = this.state.runs[seat];
    const cards = blindState.lockedCard ? [blindState.lockedCard] : playerState.hand.slice(0, 5).map(({ id }) => id);
    return this.after({ type: "play", cards }, seat);
  }

  /** Selects the current blind and beats it, which leaves `seat` in the cash-out phase. */
  beat(seat = 0): this {
    this.after({ type: "selectBlind" }, seat);
    return this.edit((run) => {
      run.blindState.currentBlindScore = run.blindState.targetScore;
    }, seat).play(seat);
  }

  /** Beats blinds until `seat` is in the choose-blind phase of `round`. */
  reach(round: number, seat = 0): this {
    while (this.state.runs[seat].blindState.round < round) {
      this.beat(seat).after({ type: "cashOut" }, seat).after({ type: "leaveShop" }, seat);
    }
    return this;
  }

  /** Delays the responses to the page's actions until the returned function is called. */
  holdResponses(): () => void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.beforeResponse = () => promise;
    return resolve;
  }

  /** Opens this position in `page` as `seat`. Returns a function that applies an action for any seat. */
  show(page: Page, seat: number | null = 0) {
    return stageMatch(page, process.env.BAIZE_URL ?? "", blindRun, this, seat);
  }
}

/** Returns ante 4 with five jokers, two consumables, a tag and $23. */
export function createMidGame(): Position {
  return new Position().reach(11).edit((run) => {
    run.money = 23;
    run.jokers = [
      { id: 9001, joker: "green-joker", value: 9 },
      { id: 9002, joker: "scary-face", edition: "foil" },
      { id: 9003, joker: "blueprint" },
      { id: 9004, joker: "photograph", eternal: true },
      { id: 9005, joker: "the-duo", edition: "polychrome" },
    ];
    run.consumables = [
      { id: 9006, consumable: "the-magician" },
      { id: 9007, consumable: "mercury" },
    ];
    run.tags = [{ tag: "investment" }];
    run.vouchers = ["directors-cut"];
    run.hands = { pair: { level: 4, plays: 12 }, flush: { level: 2, plays: 5 } };
  });
}

/** Returns an endless-mode round with twelve jokers, sixteen cards with every modifier, and a target above 1e9. */
export function createCrowdedRound(): Position {
  const enhancements = ["bonus", "mult", "wild", "glass", "steel", "stone", "gold", "lucky"] as const;
  const extras = ["baron", "mime", "triboulet", "cavendish", "hack", "bull", "baseball-card"] as const;
  return createMidGame()
    .reach(12)
    .edit((run) => {
      run.money = 1234;
      run.handSizeChange = 8;
      run.anteState.boss = "the-club";
      run.blindState.boss = "the-club";
      run.hands.pair = { level: 140, plays: 99 };
      run.jokers.push(...extras.map((joker, index) => ({ id: 9100 + index, joker, edition: "negative" as const })));
      run.consumables.push({ id: 9200, consumable: "hex", edition: "negative" });
    })
    .after({ type: "selectBlind" })
    .edit(({ blindState, playerState: { hand } }) => {
      Object.assign(blindState, { ante: 14, targetScore: 5.8e13, currentBlindScore: 987_654_321 });
      for (const [index, card] of hand.entries()) {
        card.enhancement = enhancements[index];
        card.edition = (["foil", "holographic", "polychrome"] as const)[index % 7];
        card.seal = (["red", "gold", "blue", "purple"] as const)[index % 6];
      }
      hand[9].chips = 15;
      hand[15].faceDown = true;
      blindState.lockedCard = hand[1].id;
    });
}

export function createShop(): Position {
  return createMidGame().beat().after({ type: "cashOut" });
}

/** Returns an open arcana pack, with a hand of target cards. */
export function createOpenPack(): Position {
  return createShop()
    .edit(({ shop }) => shop?.wares.push({ kind: "pack", id: 9300, pack: "arcana", size: "mega" }))
    .after({ type: "buy", item: 9300 });
}

/** Returns the duel of ante 2, with seat 0 ready and seat 1 not yet ready. */
export function createDuelWait(): Position {
  return new Position({ players: 2, clocks: true, duelClock: true })
    .reach(6)
    .reach(6, 1)
    .after({ type: "selectBlind" });
}

export function createDuel(): Position {
  return createDuelWait().after({ type: "selectBlind" }, 1).expire("duel-start:2:6").play().play(1).play(1);
}
