import { HANDS, type HandType } from "../../../poker/hands.ts";
import type { PlanetId } from "../ids.ts";
import { type ConsumableDefinition, createConsumableDefiner } from "./consumable.ts";
import type { Pooled } from "./define.ts";

const define = createConsumableDefiner("planet", 3);

const definePlanet = (hand: HandType, rest?: Pooled) => ({
  ...define({ levels: 1, ...HANDS[hand].gain }, (n) => ({ ...rest, use: (game) => game.levelUp(hand, n.levels) })),
  hand,
});

export const PLANETS = {
  pluto: definePlanet("high-card", { fillsEmptyPool: true }),
  mercury: definePlanet("pair"),
  uranus: definePlanet("two-pair"),
  venus: definePlanet("three-of-a-kind"),
  saturn: definePlanet("straight"),
  jupiter: definePlanet("flush"),
  earth: definePlanet("full-house"),
  mars: definePlanet("four-of-a-kind"),
  neptune: definePlanet("straight-flush"),
  "planet-x": definePlanet("five-of-a-kind"),
  ceres: definePlanet("flush-house"),
  eris: definePlanet("flush-five"),
} satisfies Record<PlanetId, ConsumableDefinition>;
