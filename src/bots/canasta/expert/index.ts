import { createPolicyPlayer, FAMILIES } from "../families.ts";
import type { Position } from "../position.ts";
import type { Policy } from "../turn/policy.ts";
import { NETWORKS } from "./networks.ts";
import { createExpertPolicy } from "./policy.ts";

function createTrainedPolicy(position: Position): Policy {
  const { id, createStrongPolicy } = FAMILIES[position.options.preset];
  return createExpertPolicy(position, createStrongPolicy(position), NETWORKS[id]);
}

export const decideExpert = createPolicyPlayer(createTrainedPolicy);
