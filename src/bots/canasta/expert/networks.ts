import type { Family } from "../families.ts";
import type { Networks } from "./policy.ts";
import american from "./weights/american.json" with { type: "json" };
import classic from "./weights/classic.json" with { type: "json" };
import handAndFoot from "./weights/hand-and-foot.json" with { type: "json" };

/** The weight files store integers: each weight multiplied by this. */
export const WEIGHT_SCALE = 200;

function unpackNetworks(stored: Readonly<Record<keyof Networks, readonly number[]>>): Networks {
  const unpackNetwork = (name: keyof Networks): Float64Array =>
    Float64Array.from(stored[name], (parts) => parts / WEIGHT_SCALE);
  return {
    take: unpackNetwork("take"),
    open: unpackNetwork("open"),
    lay: unpackNetwork("lay"),
    goOut: unpackNetwork("goOut"),
    discard: unpackNetwork("discard"),
    risk: unpackNetwork("risk"),
    outlook: unpackNetwork("outlook"),
  };
}

/** Written by bench/arena/train. */
export const NETWORKS: Readonly<Record<Family["id"], Networks>> = {
  classic: unpackNetworks(classic),
  "hand-and-foot": unpackNetworks(handAndFoot),
  american: unpackNetworks(american),
};
