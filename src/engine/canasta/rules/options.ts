export const PRESET_NAMES = ["kanasta", "classic", "hand-and-foot", "american"] as const;
export const PLAYER_COUNTS = [4, 3, 2] as const;
export type PresetName = (typeof PRESET_NAMES)[number];
export type PlayerCount = (typeof PLAYER_COUNTS)[number];

/** A side whose total is `from` or more needs `points` to open. The first band has no lower bound. */
export interface MinimumBand {
  readonly from: number | null;
  readonly points: number;
}

/** Options of every preset. A field that `OPTION_NAMES` does not list for a preset is read-only in that preset. */
export interface CommonOptions {
  readonly players: PlayerCount;
  readonly handSize: number;
  readonly drawCount: number;
  readonly naturalBonus: number;
  readonly mixedBonus: number;
  readonly outBonus: number;
  readonly askPartner: boolean;
  /** If set, the match ends after exactly this many rounds, regardless of the totals. */
  readonly rounds: number | null;
  readonly takeBack: boolean;
}

/** Options of the presets that play to a target score. */
export interface TargetRules {
  readonly target: number;
  readonly minimums: readonly MinimumBand[];
}

export interface ClassicRules {
  readonly meldsNeedCanasta: boolean;
  readonly redThreesNeed: "canasta" | "meld";
  readonly concealedBonus: number;
  readonly canastasToGoOut: number;
}

export interface HandAndFootRules {
  readonly packs: number;
  readonly roundMinimums: readonly number[];
  readonly pileTake: number | "all";
  readonly addToBooks: boolean;
  readonly wildBooks: boolean;
  readonly cleanToGoOut: number;
  readonly dirtyToGoOut: number;
  readonly wildToGoOut: number;
  readonly redThrees: "bonus" | "penalty";
  readonly redThreePenalty: number;
  readonly wildBonus: number;
}

export interface AmericanRules {
  readonly ruleOfFive: boolean;
  readonly splash: boolean;
  readonly specialHands: "league" | "basic" | "none";
}

export type ClassicOptions = CommonOptions & TargetRules & ClassicRules & { readonly preset: "kanasta" | "classic" };
export type HandAndFootOptions = CommonOptions & HandAndFootRules & { readonly preset: "hand-and-foot" };
export type AmericanOptions = CommonOptions & TargetRules & AmericanRules & { readonly preset: "american" };
export type CanastaOptions = ClassicOptions | HandAndFootOptions | AmericanOptions;

export type CanastaOptionsInput = Partial<
  CommonOptions & TargetRules & ClassicRules & HandAndFootRules & AmericanRules & { readonly preset: PresetName }
>;
export type OptionName = keyof CanastaOptionsInput;

type DealRules = Pick<CommonOptions, "handSize" | "drawCount">;

const COMMON_DEFAULTS = {
  naturalBonus: 500,
  mixedBonus: 300,
  outBonus: 100,
  askPartner: true,
  rounds: null,
  takeBack: false,
};

const CLASSIC_DEFAULTS: Readonly<
  Record<ClassicOptions["preset"], TargetRules & Omit<ClassicRules, "canastasToGoOut">>
> = {
  kanasta: {
    target: 10_000,
    minimums: [
      { from: null, points: 15 },
      { from: 0, points: 50 },
      { from: 1501, points: 90 },
      { from: 3001, points: 120 },
      { from: 5001, points: 150 },
    ],
    meldsNeedCanasta: true,
    redThreesNeed: "canasta",
    concealedBonus: 200,
  },
  classic: {
    target: 5000,
    minimums: [
      { from: null, points: 15 },
      { from: 0, points: 50 },
      { from: 1500, points: 90 },
      { from: 3000, points: 120 },
    ],
    meldsNeedCanasta: false,
    redThreesNeed: "meld",
    concealedBonus: 200,
  },
};

const COMMON_NAMES = ["preset", "rounds", "takeBack", "askPartner", "naturalBonus", "mixedBonus", "outBonus"] as const;
const CLASSIC_NAMES: readonly OptionName[] = [
  ...COMMON_NAMES,
  "players",
  "target",
  "minimums",
  "meldsNeedCanasta",
  "redThreesNeed",
  "concealedBonus",
  "handSize",
  "drawCount",
  "canastasToGoOut",
];

/** The configurable options of each preset. */
export const OPTION_NAMES: Readonly<Record<PresetName, readonly OptionName[]>> = {
  kanasta: CLASSIC_NAMES,
  classic: CLASSIC_NAMES,
  "hand-and-foot": [
    ...COMMON_NAMES,
    "players",
    "packs",
    "handSize",
    "roundMinimums",
    "pileTake",
    "addToBooks",
    "wildBooks",
    "cleanToGoOut",
    "dirtyToGoOut",
    "wildToGoOut",
    "redThrees",
    "redThreePenalty",
    "wildBonus",
  ],
  american: [...COMMON_NAMES, "target", "minimums", "ruleOfFive", "splash", "specialHands"],
};

/** Defaults of `kanasta` and `classic` by player count. */
const PLAYER_COUNT_DEFAULTS: Readonly<Record<PlayerCount, DealRules & Pick<ClassicRules, "canastasToGoOut">>> = {
  4: { handSize: 11, drawCount: 1, canastasToGoOut: 1 },
  3: { handSize: 13, drawCount: 1, canastasToGoOut: 1 },
  2: { handSize: 15, drawCount: 2, canastasToGoOut: 2 },
};

/** Bounds of the numeric options, shared by the schema and the form. See also `getMaxHandSize`. */
export const OPTION_LIMITS = {
  target: { min: 1, max: 1_000_000 },
  bonus: { min: 0, max: 10_000 },
  handSize: { min: 5, max: 45 },
  drawCount: { min: 1, max: 4 },
  canastasToGoOut: { min: 1, max: 7 },
  bands: { min: 1, max: 12 },
  rounds: { min: 1, max: 100 },
  packs: { min: 3, max: 6 },
  /** `handSize` in Hand and Foot. */
  footSize: { min: 11, max: 15 },
  roundMinimums: { min: 1, max: 8 },
  pileTake: { min: 1, max: 10 },
  booksToGoOut: { min: 0, max: 5 },
  wildToGoOut: { min: 0, max: 1 },
  redThreePenalty: { min: 0, max: 1000 },
} as const;

/** Rules 4 and 5 can consume every wild card, every red three and one more card; one card must remain to draw. */
const MIN_STOCK_SIZE = 18;

/** Returns the maximum `handSize` for `players`. */
export function getMaxHandSize(players: number): number {
  return Math.floor((108 - MIN_STOCK_SIZE) / players);
}

function getHandAndFootDefaults(
  players: PlayerCount,
  redThrees: HandAndFootRules["redThrees"] = "bonus",
): DealRules & HandAndFootRules {
  const books = players === 4 ? 2 : 1;
  return {
    handSize: 11,
    drawCount: 2,
    packs: players + 1,
    roundMinimums: [50, 90, 120, 150],
    pileTake: 7,
    addToBooks: false,
    wildBooks: false,
    cleanToGoOut: books,
    dirtyToGoOut: books,
    wildToGoOut: 0,
    redThrees,
    redThreePenalty: redThrees === "bonus" ? 100 : 300,
    wildBonus: 1500,
  };
}

const AMERICAN_DEFAULTS: DealRules & TargetRules & AmericanRules = {
  target: 8500,
  minimums: [
    { from: null, points: 125 },
    { from: 3000, points: 155 },
    { from: 5000, points: 180 },
  ],
  handSize: 13,
  drawCount: 1,
  ruleOfFive: true,
  splash: true,
  specialHands: "league",
};

/** Applies the preset's defaults to `input`. Validation is done by the game's `optionsSchema`. */
export function resolveOptions(input: CanastaOptionsInput): CanastaOptions {
  const { preset = "kanasta", players = 4 } = input;
  const overrides = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const common = { players, ...COMMON_DEFAULTS };
  switch (preset) {
    case "hand-and-foot":
      return { preset, ...common, ...getHandAndFootDefaults(players, input.redThrees), ...overrides };
    case "american":
      return { preset, ...common, ...AMERICAN_DEFAULTS, ...overrides };
    default:
      return { preset, ...common, ...CLASSIC_DEFAULTS[preset], ...PLAYER_COUNT_DEFAULTS[players], ...overrides };
  }
}

/** Rule 17: returns the points needed to open for a side with `total`. */
export function getOpeningMinimum(total: number, options: TargetRules): number {
  return options.minimums.findLast(({ from }) => from === null || total >= from)?.points ?? 0;
}
