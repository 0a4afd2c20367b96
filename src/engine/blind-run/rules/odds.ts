import { at, sumBy } from "../../lists.ts";
import type { EditionOdds } from "./base-rules.ts";
import { EDITION_IDS, type Edition } from "./ids.ts";
import type { Random } from "./run.ts";

export function rollPercent(random: Random, percent: number): boolean {
  return random.fraction() * 100 < percent;
}

export function pickWeighted<Choice>(
  random: Random,
  choices: readonly Choice[],
  getWeight: (choice: Choice) => number,
): Choice {
  const possible = choices.filter((choice) => getWeight(choice) > 0);
  let left = random.fraction() * sumBy(possible, getWeight);
  for (const choice of possible) {
    left -= getWeight(choice);
    if (left < 0) return choice;
  }
  return at(possible, -1);
}

/** Returns undefined with probability 100% minus the sum of `odds`. */
export function rollEdition(random: Random, odds: EditionOdds): Edition | undefined {
  let left = random.fraction() * 100;
  return EDITION_IDS.find((edition) => {
    left -= odds[edition] ?? 0;
    return left < 0;
  });
}
