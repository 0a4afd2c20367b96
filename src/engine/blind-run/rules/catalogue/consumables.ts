import type { ConsumableId } from "../ids.ts";
import type { ConsumableDefinition } from "./consumable.ts";
import { PLANETS } from "./planets.ts";
import { SPECTRALS } from "./spectrals.ts";
import { TAROTS } from "./tarots.ts";

export const CONSUMABLES = { ...PLANETS, ...TAROTS, ...SPECTRALS } satisfies Record<ConsumableId, ConsumableDefinition>;
