// The import rules that `npm run lint` enforces. Type-only and dynamic imports count like any other.

/** Each layer of src, and the layers that it may import besides itself. */
const SOURCE_LAYERS = {
  engine: [],
  bots: ["engine"],
  protocol: ["engine", "bots"],
  records: ["engine", "bots", "protocol"],
  domain: ["engine", "bots", "protocol", "records"],
  games: ["engine", "bots", "protocol", "records", "domain"],
  runtime: ["engine", "bots", "protocol", "records", "domain"],
  objects: ["engine", "bots", "protocol", "records", "domain", "runtime"],
  "room-object": ["engine", "bots", "protocol", "records", "domain", "runtime", "objects"],
  http: ["engine", "bots", "protocol", "records", "domain", "runtime", "objects"],
  worker: ["engine", "bots", "protocol", "records", "domain", "games", "runtime", "objects", "room-object", "http"],
  "self-hosted": ["protocol", "objects", "http", "worker"],
  client: ["engine", "bots", "protocol"],
  "bot-kit": ["engine", "bots", "protocol", "records", "domain", "client"],
  cli: ["engine", "bots", "protocol", "records", "domain", "bot-kit"],
};

/** The features of the page. Each may import only those before it, and reaches the others through slots. */
const FEATURES = ["room", "replay", "player", "offline", "club", "operator", "home"];

/** Matches the directory or the single file of each of `layers`. */
const matchLayers = (layers) => `^src/(${layers.join("|")})(/|\\.ts$)`;

/** A game's directory in src/engine or src/bots. `cards` and `poker` are libraries that games share. */
const GAME_CODE = "^src/(engine|bots)/(?!cards/|poker/)[^/]+/";
/** The part of a game's engine that has the secret state: all but its `rules` directory. */
const GAME_STATE = "^src/engine/(?!cards/|poker/)[^/]+/(?!rules/)";
const GAME_LISTS = "^src/(engine/registry|bots/(registry|coaches))\\.ts$";
/** The parts of the page that run a whole match in the browser. */
const BROWSER_HOSTS = "^web/(features/(replay|offline/host)|games/canasta/lesson)/";
const WEB_WORKERS = "^web/features/.*/worker\\.ts$";
const PURE_LAYERS = matchLayers(["engine", "bots", "protocol", "records", "domain", "games", "runtime"]);

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const sourceRules = [
  ...Object.entries(SOURCE_LAYERS).map(([layer, allowed]) =>
    forbid(
      `layer-${layer}`,
      `Of the project, src/${layer} may import only: ${[layer, ...allowed].join(", ")}.`,
      { path: matchLayers([layer]) },
      { dependencyTypes: ["local"], pathNot: matchLayers([layer, ...allowed]) },
    ),
  ),
  {
    name: "layer-unknown",
    comment: "Add the directory to SOURCE_LAYERS.",
    severity: "error",
    from: { path: "^src/", pathNot: matchLayers(Object.keys(SOURCE_LAYERS)) },
    to: {},
  },
  forbid(
    "pure-packages",
    "Portable code imports no platform module and no package that does I/O.",
    { path: PURE_LAYERS },
    { dependencyTypesNot: ["local"], pathNot: "node_modules/(zod|@noble/hashes|unhomoglyph|openskill)/" },
  ),
  forbid(
    "bots-packages",
    "Bots import no package.",
    { path: "^src/bots/", pathNot: "^src/bots/canasta/coach/" },
    { dependencyTypesNot: ["local"] },
  ),
  forbid(
    "engine-types-only",
    "The protocol and the client import only types from the engine and the bots, and the bots' levels.",
    { path: matchLayers(["protocol", "client"]) },
    { path: "^src/(engine|bots)/", pathNot: "^src/bots/bot\\.ts$", dependencyTypesNot: ["type-only"] },
  ),
  forbid(
    "games-are-passed-in",
    "Only entry points list the games. The client's types.ts derives types from the list.",
    {
      path: "^(src|web)/",
      pathNot: [
        GAME_LISTS,
        "^src/(worker\\.ts|engine/index\\.ts|cli/|bot-kit/|client/types\\.ts)",
        "^web/app/",
        WEB_WORKERS,
      ],
    },
    { path: GAME_LISTS },
  ),
  forbid(
    "server-names-no-game",
    "The server reaches a game only through the Game and Bot contracts.",
    {
      path: [
        matchLayers(["protocol", "records", "domain", "runtime", "objects", "room-object", "http", "client"]),
        "^src/(engine|bots)/([^/]+\\.ts$|cards/|poker/)",
      ],
      pathNot: [GAME_LISTS, "^src/engine/index\\.ts$"],
    },
    { path: GAME_CODE },
  ),
  forbid(
    "games-are-independent",
    "A game imports no other game.",
    { path: "^(?:src/(?:engine|bots|games)|web/games)/(?!cards/|poker/)([^/]+)/" },
    { path: [GAME_CODE, "^(src|web)/games/[^/]+/"], pathNot: "^(src/(engine|bots|games)|web/games)/$1/" },
  ),
  forbid(
    "rules-are-public",
    "The page and the bots import a game's rules, so those import neither its secret state nor a package.",
    { path: "^src/engine/[^/]+/rules/" },
    { path: [GAME_STATE, "node_modules/"] },
  ),
  forbid(
    "no-secret-state",
    "Bots and the page see a game only through its rules directory.",
    { path: "^(src/bots|web)/", pathNot: ["^src/bots/canasta/coach/", BROWSER_HOSTS] },
    { path: GAME_STATE },
  ),
];

const pageRules = [
  ...FEATURES.map((feature, index) =>
    forbid(
      `feature-${feature}`,
      "A feature imports only those before it in FEATURES. Use a slot.",
      { path: `^web/features/${feature}/` },
      { path: "^web/features/", pathNot: `^web/features/(${FEATURES.slice(0, index + 1).join("|")})/` },
    ),
  ),
  forbid(
    "feature-unknown",
    "Add the directory to FEATURES.",
    { path: "^web/features/", pathNot: `^web/features/(${FEATURES.join("|")})/` },
    {},
  ),
  forbid("layer-app", "Nothing imports web/app.", { path: "^web/", pathNot: "^web/app/" }, { path: "^web/app/" }),
  forbid(
    "layer-kit",
    "The kit imports no feature and no game.",
    { path: "^web/kit/" },
    { path: ["^web/(features|games)/", GAME_CODE] },
  ),
  forbid(
    "layer-features",
    "A feature reaches a game only through the kit's contract.",
    { path: "^web/features/" },
    { path: ["^web/games/", GAME_CODE] },
  ),
  forbid("layer-web-games", "A game imports no feature.", { path: "^web/games/" }, { path: "^web/features/" }),
  forbid(
    "page-imports-no-server",
    "The page imports no server code and no tooling.",
    { path: "^web/" },
    {
      path: [matchLayers(["objects", "room-object", "http", "worker", "self-hosted", "cli"]), "^(scripts|bench|test)/"],
    },
  ),
  forbid(
    "page-hosts-no-room",
    "Only the parts of the page that run a whole match import the reducers.",
    { path: "^web/", pathNot: BROWSER_HOSTS },
    { path: matchLayers(["domain/room", "runtime"]) },
  ),
];

export default {
  forbidden: [
    forbid("no-cycles", "No import cycles, including those of types.", {}, { circular: true }),

    forbid(
      "unresolved",
      "An import that can't be resolved escapes every other rule.",
      { pathNot: "^bench/peers/" },
      { couldNotResolve: true, pathNot: ["^cloudflare:", "^virtual:"] },
    ),
    ...sourceRules,
    ...pageRules,
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
