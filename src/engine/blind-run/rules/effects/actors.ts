import type { JokerHooks } from "../catalogue/jokers/define.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import type { Source } from "../events.ts";
import type { Joker } from "../pieces.ts";

/** The origin of an effect: `source` appears in the trace, and `purpose` names its random stream. */
export interface Cause {
  readonly source: Source;
  readonly purpose: string;
}

/** `hooks` run at the position of `owner` with the stored values of `self`. The two differ for a copying joker. */
export interface Actor extends Cause {
  readonly owner: Joker;
  readonly self: Joker;
  readonly hooks: JokerHooks;
}

/** Follows the copy chain from `start`. Returns undefined for a cycle, an empty position or a debuffed joker. */
export function findCopyTarget(jokers: readonly Joker[], start: Joker): Joker | undefined {
  let joker: Joker | undefined = start;
  for (let links = 0; joker && !joker.debuffed && links < jokers.length; links++) {
    const { copies } = getJokerDefinition(joker);
    if (!copies) return joker;
    joker = jokers[copies(jokers.indexOf(joker))];
  }
  return undefined;
}

/** Returns the actors left to right. A joker's `growth` precedes its `scoring`, so a gain applies to the same hand. */
export function getActors(jokers: readonly Joker[]): Actor[] {
  const actors: Actor[] = [];
  for (const owner of jokers) {
    const self = findCopyTarget(jokers, owner);
    if (!self) continue;
    const { growth, scoring } = getJokerDefinition(self);
    const source: Source = { kind: "joker", id: owner.id };
    if (growth && self === owner) actors.push({ source, purpose: self.joker, owner, self, hooks: growth });
    if (scoring) actors.push({ source, purpose: self.joker, owner, self, hooks: scoring });
  }
  return actors;
}

/** Groups `actors` by scoring hook, so that the bots' hot path skips jokers without that hook. */
export function indexActorsByHook(actors: readonly Actor[]) {
  return {
    before: actors.filter(({ hooks }) => hooks.before),
    retriggerScored: actors.filter(({ hooks }) => hooks.retriggerScored),
    scored: actors.filter(({ hooks }) => hooks.scored),
    retriggerHeld: actors.filter(({ hooks }) => hooks.retriggerHeld),
    held: actors.filter(({ hooks }) => hooks.held),
    main: actors.filter(({ hooks }) => hooks.main),
    otherJoker: actors.filter(({ hooks }) => hooks.otherJoker),
    destroy: actors.filter(({ hooks }) => hooks.destroy),
    after: actors.filter(({ hooks }) => hooks.after),
  };
}
export type ActorsByHook = ReturnType<typeof indexActorsByHook>;
