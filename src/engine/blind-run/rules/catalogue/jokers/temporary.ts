import type { RunContext } from "../../context.ts";
import type { Joker } from "../../pieces.ts";
import {
  createStoredBonusHooks,
  defineCommon,
  defineRare,
  defineUncommon,
  getStoredValue,
  type JokerParts,
} from "./define.ts";

/** These jokers are used up or sold, so they are never eternal. */
const defineTemporary = (parts: JokerParts): JokerParts => ({ ...parts, neverEternal: true });

function decayValue(game: RunContext, self: Joker, loss: number, goneAt = 0): void {
  game.increaseValue(self, -loss);
  if (getStoredValue(self) <= goneAt) game.destroyJoker(self);
}

const createSelfDestructHook =
  ({ oneIn }: { oneIn: number }) =>
  (game: RunContext, self: Joker): void => {
    if (game.rollChance(oneIn)) game.destroyJoker(self);
  };

export const TEMPORARY = {
  "gros-michel": defineCommon(5, { mult: 15, oneIn: 6 }, (n) =>
    defineTemporary({
      diesOut: true,
      scoring: { main: (play) => play.addMult(n.mult) },
      growth: { end: createSelfDestructHook(n) },
    }),
  ),
  cavendish: defineCommon(4, { xmult: 3, oneIn: 1000 }, (n) =>
    defineTemporary({
      inPool: ({ run }) => run.extinct.includes("gros-michel"),
      scoring: { main: (play) => play.multiplyMult(n.xmult) },
      growth: { end: createSelfDestructHook(n) },
    }),
  ),
  "ice-cream": defineCommon(5, { start: 100, loss: 5 }, (n) =>
    defineTemporary({
      scoring: createStoredBonusHooks("chips"),
      growth: { after: ({ game }, self) => decayValue(game, self, n.loss) },
    }),
  ),
  popcorn: defineCommon(5, { start: 20, loss: 4 }, (n) =>
    defineTemporary({
      scoring: createStoredBonusHooks("mult"),
      growth: { end: (game, self) => decayValue(game, self, n.loss) },
    }),
  ),
  ramen: defineUncommon(6, { start: 2, loss: 0.01, goneAt: 1 }, (n) =>
    defineTemporary({
      scoring: createStoredBonusHooks("xmult"),
      growth: { discard: (game, self, { play }) => decayValue(game, self, n.loss * play.cards.length, n.goneAt) },
    }),
  ),
  // `value` is the number of hands remaining.
  seltzer: defineUncommon(6, { start: 10, retriggers: 1 }, (n) =>
    defineTemporary({
      scoring: { retriggerScored: () => n.retriggers },
      growth: { after: ({ game }, self) => decayValue(game, self, 1) },
    }),
  ),
  "turtle-bean": defineUncommon(6, { start: 5, loss: 1 }, (n) =>
    defineTemporary({
      passive(rules, self) {
        rules.handSize += getStoredValue(self);
      },
      growth: { end: (game, self) => decayValue(game, self, n.loss) },
    }),
  ),
  "mr-bones": defineUncommon(5, { percent: 25 }, (n) =>
    defineTemporary({
      spoilsDuels: true,
      growth: {
        rescue(game, self) {
          const { currentBlindScore, targetScore } = game.run.blindState;
          if (currentBlindScore < targetScore * (n.percent / 100)) return false;
          game.recordEffect({ kind: "saved" });
          game.destroyJoker(self);
          return true;
        },
      },
    }),
  ),
  luchador: defineUncommon(5, {}, () =>
    defineTemporary({ spoilsDuels: true, scoring: { sold: (game) => game.disableBoss() } }),
  ),
  "diet-cola": defineUncommon(6, {}, () =>
    defineTemporary({ scoring: { sold: (game) => game.gainTag({ tag: "double" }) } }),
  ),
  // `value` is the number of rounds ended while it was owned.
  "invisible-joker": defineRare(8, { start: 0, rounds: 2 }, (n) =>
    defineTemporary({
      growth: {
        end: (game, self) => game.increaseValue(self, 1),
        sold(game, self) {
          const { jokers } = game.run;
          if (getStoredValue(self) < n.rounds || jokers.length === 0) return;
          const chosen = game.random.pick(jokers);
          // A clone of the same joker restarts its count; otherwise it could be sold and cloned indefinitely.
          game.cloneJoker(chosen.joker === self.joker ? { ...chosen, value: n.start } : chosen);
        },
      },
    }),
  ),
};
