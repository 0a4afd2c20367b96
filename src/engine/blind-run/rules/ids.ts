// Random draws index into these lists, so reordering one changes what a key deals.

// biome-ignore format: a long list
export const JOKER_IDS = [
  "joker", "greedy-joker", "lusty-joker", "wrathful-joker", "gluttonous-joker", "jolly-joker", "zany-joker",
  "mad-joker", "crazy-joker", "droll-joker", "sly-joker", "wily-joker", "clever-joker", "devious-joker",
  "crafty-joker", "half-joker", "joker-stencil", "four-fingers", "mime", "credit-card", "ceremonial-dagger", "banner",
  "mystic-summit", "marble-joker", "loyalty-card", "8-ball", "misprint", "dusk", "raised-fist", "chaos-the-clown",
  "fibonacci", "steel-joker", "scary-face", "abstract-joker", "delayed-gratification", "hack", "pareidolia",
  "gros-michel", "even-steven", "odd-todd", "scholar", "business-card", "supernova", "ride-the-bus", "space-joker",
  "egg", "burglar", "blackboard", "runner", "ice-cream", "dna", "splash", "blue-joker", "sixth-sense",
  "constellation", "hiker", "faceless-joker", "green-joker", "superposition", "to-do-list", "cavendish", "card-sharp",
  "red-card", "madness", "square-joker", "seance", "riff-raff", "vampire", "shortcut", "hologram", "vagabond",
  "baron", "cloud-9", "rocket", "obelisk", "midas-mask", "luchador", "photograph", "gift-card", "turtle-bean",
  "erosion", "reserved-parking", "mail-in-rebate", "to-the-moon", "hallucination", "fortune-teller", "juggler",
  "drunkard", "stone-joker", "golden-joker", "lucky-cat", "baseball-card", "bull", "diet-cola", "trading-card",
  "flash-card", "popcorn", "spare-trousers", "ancient-joker", "ramen", "walkie-talkie", "seltzer", "castle",
  "smiley-face", "campfire", "golden-ticket", "mr-bones", "acrobat", "sock-and-buskin", "swashbuckler", "troubadour",
  "certificate", "smeared-joker", "throwback", "hanging-chad", "rough-gem", "bloodstone", "arrowhead", "onyx-agate",
  "glass-joker", "showman", "flower-pot", "blueprint", "wee-joker", "merry-andy", "oops-all-6s", "the-idol",
  "seeing-double", "matador", "hit-the-road", "the-duo", "the-trio", "the-family", "the-order", "the-tribe",
  "stuntman", "invisible-joker", "brainstorm", "satellite", "shoot-the-moon", "drivers-license", "cartomancer",
  "astronomer", "burnt-joker", "bootstraps", "canio", "triboulet", "yorick", "chicot", "perkeo",
] as const;
export type JokerId = (typeof JOKER_IDS)[number];

// biome-ignore format: a long list
export const BOSS_IDS = [
  "the-hook", "the-club", "the-goad", "the-head", "the-window", "the-psychic", "the-manacle", "the-pillar",
  "the-house", "the-wall", "the-wheel", "the-arm", "the-fish", "the-water", "the-mouth", "the-needle", "the-flint",
  "the-mark", "the-eye", "the-tooth", "the-plant", "the-serpent", "the-ox", "amber-acorn", "verdant-leaf",
  "violet-vessel", "crimson-heart", "cerulean-bell",
] as const;
export type BossId = (typeof BOSS_IDS)[number];

// biome-ignore format: a long list
export const TAG_IDS = [
  "uncommon", "rare", "foil", "holographic", "polychrome", "negative", "voucher", "coupon", "d6", "investment",
  "juggle", "double", "boss", "standard", "charm", "meteor", "buffoon", "ethereal", "handy", "garbage", "speed",
  "economy", "top-up", "orbital",
] as const;
export type TagId = (typeof TAG_IDS)[number];

// biome-ignore format: a long list
export const PLANET_IDS = [
  "pluto", "mercury", "uranus", "venus", "saturn", "jupiter", "earth", "mars", "neptune", "planet-x", "ceres", "eris",
] as const;
export type PlanetId = (typeof PLANET_IDS)[number];

// biome-ignore format: a long list
export const TAROT_IDS = [
  "the-fool", "the-magician", "the-high-priestess", "the-empress", "the-emperor", "the-hierophant", "the-lovers",
  "the-chariot", "justice", "the-hermit", "the-wheel-of-fortune", "strength", "the-hanged-man", "death", "temperance",
  "the-devil", "the-tower", "the-star", "the-moon", "the-sun", "judgement", "the-world",
] as const;
export type TarotId = (typeof TAROT_IDS)[number];

// biome-ignore format: a long list
export const SPECTRAL_IDS = [
  "familiar", "grim", "incantation", "talisman", "deja-vu", "trance", "medium", "aura", "cryptid", "sigil", "ouija",
  "immolate", "wraith", "ectoplasm", "ankh", "hex", "the-soul", "black-hole",
] as const;
export type SpectralId = (typeof SPECTRAL_IDS)[number];

export type ConsumableId = PlanetId | TarotId | SpectralId;
export const CONSUMABLE_IDS: readonly ConsumableId[] = [...PLANET_IDS, ...TAROT_IDS, ...SPECTRAL_IDS];
export type ConsumableKind = "planet" | "tarot" | "spectral";

// biome-ignore format: a long list
export const VOUCHER_IDS = [
  "overstock", "overstock-plus", "clearance-sale", "liquidation", "hone", "glow-up", "reroll-surplus", "reroll-glut",
  "crystal-ball", "omen-globe", "telescope", "observatory", "grabber", "nacho-tong", "wasteful", "recyclomancy",
  "tarot-merchant", "tarot-tycoon", "planet-merchant", "planet-tycoon", "seed-money", "money-tree", "blank",
  "antimatter", "magic-trick", "illusion", "hieroglyph", "petroglyph", "directors-cut", "retcon", "paint-brush",
  "palette",
] as const;
export type VoucherId = (typeof VOUCHER_IDS)[number];

// biome-ignore format: a long list
export const DECK_IDS = [
  "red", "blue", "yellow", "green", "black", "magic", "nebula", "ghost", "abandoned", "checkered", "zodiac",
  "painted", "anaglyph", "plasma", "erratic",
] as const;
export type DeckId = (typeof DECK_IDS)[number];

/** Easiest first. Each stake includes the effects of the preceding ones. */
export const STAKE_IDS = ["white", "red", "green", "black", "blue", "purple", "orange", "gold"] as const;
export type StakeId = (typeof STAKE_IDS)[number];

export const PACK_KINDS = ["arcana", "celestial", "standard", "buffoon", "spectral"] as const;
export type PackKind = (typeof PACK_KINDS)[number];

export const PACK_SIZES = ["normal", "jumbo", "mega"] as const;
export type PackSize = (typeof PACK_SIZES)[number];

export const ENHANCEMENT_IDS = ["bonus", "mult", "wild", "glass", "steel", "stone", "gold", "lucky"] as const;
export type Enhancement = (typeof ENHANCEMENT_IDS)[number];

export const EDITION_IDS = ["foil", "holographic", "polychrome", "negative"] as const;
export type Edition = (typeof EDITION_IDS)[number];

export const SEAL_IDS = ["red", "gold", "blue", "purple"] as const;
export type Seal = (typeof SEAL_IDS)[number];

export const RARITIES = ["common", "uncommon", "rare", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const BLIND_TYPES = ["small", "big", "boss"] as const;
export type BlindType = (typeof BLIND_TYPES)[number];

export const PRESET_IDS = ["standard", "starter"] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const VERSUS_FORMATS = ["attrition", "showdown", "survival"] as const;
export type VersusFormat = (typeof VERSUS_FORMATS)[number];

// biome-ignore format: a long list
export const CHALLENGE_IDS = [
  "small-change", "royal-court", "last-word", "as-dealt", "in-the-red", "tight-quarters", "stargazer", "rent-day",
  "mayflies", "long-road", "loaded-dice", "quarry", "iron-grip", "inheritance",
] as const;
export type ChallengeId = (typeof CHALLENGE_IDS)[number];
