import type {
  CanastaAction,
  CanastaMemory,
  CanastaOptions,
  CanastaView,
  PresetName,
} from "../../engine/canasta/rules/index.ts";
import type { BotLevel } from "../bot.ts";
import { decideEasy } from "./easy.ts";
import { countCards, type Position } from "./position.ts";
import { decideStandard } from "./standard.ts";
import { decideStrong } from "./strong/index.ts";
import { createClassicPolicy } from "./strong/policy.ts";
import { createAmericanPolicy, createHandAndFootPolicy } from "./turn/counting.ts";
import { createEasyPolicy, createStandardPolicy } from "./turn/heuristics.ts";
import { playTurn, type TurnConfig } from "./turn/index.ts";
import type { Policy } from "./turn/policy.ts";

export type Player = (view: CanastaView, options: CanastaOptions, memory: CanastaMemory) => CanastaAction;

/** A group of presets that share their bots. */
export interface Family {
  /** The key in `NETWORKS`. */
  readonly id: "classic" | "hand-and-foot" | "american";
  readonly levels: Readonly<Record<Exclude<BotLevel, "expert">, Player>>;
  /** Creates the policy of the `strong` level, which is the expert's prior. */
  createStrongPolicy(position: Position): Policy;
}

export function createPolicyPlayer(
  createPolicy: (position: Position) => Policy,
  overrides: Partial<Omit<TurnConfig, "policy">> = {},
): Player {
  return (view, options, memory) => {
    const position = countCards(view, options, memory);
    return playTurn(position, { policy: createPolicy(position), watchesScore: true, plansAhead: true, ...overrides });
  };
}

const CLASSIC: Family = {
  id: "classic",
  levels: { easy: decideEasy, standard: decideStandard, strong: decideStrong },
  createStrongPolicy: createClassicPolicy,
};

function createHeuristicFamily(id: Family["id"], createStrongPolicy: Family["createStrongPolicy"]): Family {
  const levels = {
    easy: createPolicyPlayer(createEasyPolicy, { watchesScore: false, plansAhead: false }),
    standard: createPolicyPlayer(createStandardPolicy, { plansAhead: false }),
    strong: createPolicyPlayer(createStrongPolicy),
  };
  return { id, levels, createStrongPolicy };
}

export const FAMILIES: Readonly<Record<PresetName, Family>> = {
  kanasta: CLASSIC,
  classic: CLASSIC,
  "hand-and-foot": createHeuristicFamily("hand-and-foot", createHandAndFootPolicy),
  american: createHeuristicFamily("american", createAmericanPolicy),
};
