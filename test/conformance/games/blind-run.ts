import { expect } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { toPlayingCard } from "../../../src/engine/blind-run/rules/cards.ts";
import { JOKER_IDS, VOUCHER_IDS } from "../../../src/engine/blind-run/rules/index.ts";
import { FACES } from "../../../src/engine/cards/faces.ts";
import { pickAnyAction, pickLegalAction } from "../../engine/blind-run/random-player.ts";
import { createKey, type Fixture } from "../suite.ts";

/** Reshuffles the unseen cards among the draw pile and the face-down hand cards, and shuffles face-down jokers. */
function reshuffleUnseen(run, random) {
  const { playerState } = run;
  const unseen = random.shuffled([...playerState.drawPile, ...playerState.hand.filter((card) => card.faceDown)]);
  const takeNext = () => toPlayingCard(unseen.pop());
  playerState.hand = playerState.hand.map((card) =>
    card.faceDown ? { ...takeNext(), id: card.id, faceDown: true } : card,
  );
  playerState.drawPile = unseen.map(toPlayingCard);
  const isMovable = (joker) => joker.faceDown && !joker.eternal;
  const jokers = random.shuffled(run.jokers.filter(isMovable));
  run.jokers = run.jokers.map((joker) => (isMovable(joker) ? { ...jokers.pop(), id: joker.id } : joker));
  run.anteState.voucher = random.pick(VOUCHER_IDS);
  run.streams = {};
}

/** Changes every part of `run` except its public progress. */
function replaceRun(run, random) {
  const { playerState, blindState } = run;
  playerState.hand = playerState.hand.map(({ id }) => ({ id, card: random.pick(FACES) }));
  playerState.spent = [];
  playerState.discardsLeft++;
  blindState.targetScore++;
  blindState.boss = "the-wall";
  if (!blindState.duel) blindState.currentBlindScore++;
  Object.assign(run, { money: random.int(99), jokers: [{ id: 1, joker: random.pick(JOKER_IDS) }], consumables: [] });
  Object.assign(run, { tags: [], vouchers: [], hands: {}, pack: undefined });
  run.anteState.tags = {};
  if (run.shop) run.shop.wares = [];
}

const getDeckSize = ({ playerState: { hand, drawPile, spent } }) => hand.length + drawPile.length + spent.length;
const getFaces = ({ playerState: { hand, drawPile, spent } }) =>
  [...hand, ...drawPile, ...spent].map(({ card }) => card);

function checkCards(before, after, events) {
  for (const [seat, run] of after.runs.entries()) {
    const effects = events
      .filter((event) => event.seat === seat)
      .flatMap((event) => event.trace ?? (event.type === "effect" ? [event] : []))
      .map(({ effect }) => effect);
    const made = effects
      .filter(({ kind, item }) => kind === "made" && item.kind === "card")
      .map(({ item }) => item.card);
    const destroyed = effects.filter(({ kind }) => kind === "cardDestroyed").map(({ card }) => card.card);
    const earlier = before.runs[seat];
    expect(getDeckSize(run)).toBe(getDeckSize(earlier) + made.length - destroyed.length);
    if (effects.some(({ kind }) => kind === "cardChanged")) continue;
    expect([...getFaces(run), ...destroyed].sort().join()).toBe([...getFaces(earlier), ...made].sort().join());
  }
}

export default {
  options: [
    { preset: "starter" },
    {},
    { deck: "plasma", seed: "conformance" },
    { deck: "magic", stake: "gold" },
    { players: 2, lives: 9 },
    { players: 2, format: "showdown", lives: 9, deck: "ghost", clocks: true, duelClock: true },
    { players: 2, format: "survival" },
    { players: 2, preset: "starter" },
  ],
  pickLegalAction,
  pickAnyAction: (state, seat, random) => pickAnyAction(blindRun.view(state, seat), random),
  reshuffleHidden(state, viewer, random) {
    const other = { ...JSON.parse(JSON.stringify(state)), key: createKey(random.int(1e9)) };
    for (const [seat, run] of other.runs.entries()) {
      reshuffleUnseen(run, random);
      if (other.versus && seat !== viewer) replaceRun(run, random);
    }
    return other;
  },
  checkCards,
} satisfies Fixture;
