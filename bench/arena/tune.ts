// Tunes the strong Canasta bot by simultaneous perturbation (SPSA): each deal is played with all weights perturbed in
// both directions, and they move towards the better margin. Prints weights for strong/weights.ts.
import { parseArgs } from "node:util";
import type { Player } from "../../src/bots/canasta/families.ts";
import { decideStrong } from "../../src/bots/canasta/strong/index.ts";
import { WEIGHTS, type Weights } from "../../src/bots/canasta/strong/weights.ts";
import { dealRound } from "../../src/engine/canasta/deal.ts";
import { PLAYER_COUNTS, resolveOptions } from "../../src/engine/canasta/rules/index.ts";
import { at, range, sumBy } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";
import { createKey, createPlayer, playMatch } from "./match.ts";

const { values } = parseArgs({
  options: {
    players: { type: "string", default: "4" },
    deals: { type: "string", default: "60000" },
    "first-seed": { type: "string", default: "100000" },
  },
});
const players = PLAYER_COUNTS.find((count) => String(count) === values.players);
if (!players) throw new RangeError(`--players must be 4, 3 or 2, not "${values.players}"`);
const deals = Number(values.deals);
const FIRST_RATE = 0.03;
/** Margin differences are clipped to this value, so that rare extreme rounds don't dominate. */
const MAX_MARGIN_DIFFERENCE = 2500;

const fitted = WEIGHTS[players];
const names = Object.keys(fitted).filter((name): name is keyof Weights => name in fitted);
const getPerturbation = (name: keyof Weights): number => Math.max(0.15, Math.abs(fitted[name]) * 0.35);
const weights = { ...fitted };
const rivals = [createPlayer("easy"), createPlayer("standard"), createPlayer("strong")];

for (let deal = 0; deal < deals; deal++) {
  const key = createKey(Number(values["first-seed"]) + deal);
  const random = new Stream(key, "tune");
  const options = resolveOptions({ players, preset: random.pick(["kanasta", "classic"] as const), target: 1_000_000 });
  const totals = range(players === 3 ? 3 : 2).map(() => random.int(6000));
  const start = dealRound({ options, key, round: 1, dealer: random.int(players), totals });
  const rival = random.pick(rivals);
  const perturbations = names.map((name) => ({ name, by: getPerturbation(name) * random.pick([-1, 1]) }));
  const measureMargin = (sign: number): number => {
    const candidate = { ...weights };
    for (const { name, by } of perturbations) candidate[name] += sign * by;
    const player: Player = (view, rules, memory) => decideStrong(view, rules, memory, candidate);
    const { sides } = playMatch(
      start,
      totals.map((_, side) => (side === 0 ? player : rival)),
      1,
    ).state;
    return at(sides, 0).total - sumBy(sides.slice(1), ({ total }) => total) / (sides.length - 1);
  };
  const swing = Math.max(-1, Math.min(1, (measureMargin(1) - measureMargin(-1)) / MAX_MARGIN_DIFFERENCE));
  for (const { name, by } of perturbations) weights[name] += FIRST_RATE * (1 - deal / deals) * swing * by;
}

for (const name of names) console.log(`  ${name}: ${Number(weights[name].toPrecision(2))},`);
