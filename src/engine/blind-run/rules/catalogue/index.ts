export { BOSSES } from "./bosses.ts";
export { CHALLENGES, type Challenge } from "./challenges.ts";
export type { ConsumableDefinition } from "./consumable.ts";
export { CONSUMABLES } from "./consumables.ts";
export { DECKS } from "./decks.ts";

export { getJokerDefinition, JOKERS } from "./jokers/index.ts";
export { EDITIONS, ENHANCEMENTS, SEALS } from "./modifiers.ts";
export { getPackParameters, PACKS } from "./packs.ts";
export { PRESETS } from "./presets.ts";
export { SPECTRALS } from "./spectrals.ts";
export { STAKES } from "./stakes.ts";
export { STICKERS } from "./stickers.ts";
export { TAGS, type TagDefinition } from "./tags.ts";

export { VOUCHERS } from "./vouchers.ts";
