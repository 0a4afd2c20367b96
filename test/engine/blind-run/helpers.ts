import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { Match } from "../../../src/engine/blind-run/match.ts";
import { createJoker } from "../../../src/engine/blind-run/rules/effects/pools.ts";
import { markDebuffs } from "../../../src/engine/blind-run/rules/flow/hand.ts";
import { beginRound } from "../../../src/engine/blind-run/rules/flow/round.ts";
import { settleRun } from "../../../src/engine/blind-run/rules/flow/run-actions.ts";
import { openShop } from "../../../src/engine/blind-run/rules/flow/shop.ts";
import { CONSUMABLES, EDITION_IDS, JOKERS, SEAL_IDS, VOUCHERS } from "../../../src/engine/blind-run/rules/index.ts";

/*
 * Positions in text notation. Pieces are separated by spaces, and their modifiers follow colons:
 *   cards        "KH KD:glass:foil:red-seal 2C:chips=10 9S:faceDown"
 *   jokers       "joker baron:polychrome green-joker:value=7 the-idol:rank=K:suit=H egg:eternal"
 *   consumables  "pluto the-fool:negative"       tags  "double orbital:hand=pair"
 *   wares        "baron:foil pluto KH:steel overstock arcana/mega"
 */

export const createKey = (seed) => bytesToHex(sha256(utf8ToBytes(String(seed))));
export const splitTokens = (text = "") => text.split(/\s+/).filter(Boolean);
const FLAGS = ["eternal", "rental", "debuffed", "faceDown", "played", "free"];

function parseModifier(token) {
  const [name, value] = token.split("=");
  if (value !== undefined) return { [name]: name === "rank" || Number.isNaN(Number(value)) ? value : Number(value) };
  if (FLAGS.includes(token)) return { [token]: true };
  if (EDITION_IDS.includes(token)) return { edition: token };
  const seal = SEAL_IDS.find((id) => token === `${id}-seal`);
  return seal ? { seal } : { enhancement: token };
}

function parseToken(token) {
  const [name, ...rest] = token.split(":");
  return [name, Object.assign({}, ...rest.map(parseModifier))];
}

const parsePieces = (field, text) =>
  splitTokens(text).map((token) => ({ [field]: parseToken(token)[0], ...parseToken(token)[1] }));
export const parseCards = (text) => parsePieces("card", text);

function parseShopItem(game, token) {
  const [name, modifiers] = parseToken(token);
  const [pack, size] = name.split("/");
  if (name in JOKERS) return { kind: "joker", ...createJoker(game, name), ...modifiers };
  const base = { id: game.allocateId(), ...modifiers };
  if (name in CONSUMABLES) return { kind: "consumable", consumable: name, ...base };
  if (name in VOUCHERS) return { kind: "voucher", voucher: name, ...base };
  return size ? { kind: "pack", pack, size, ...base } : { kind: "card", card: name, ...base };
}

const getPieceName = (piece) =>
  piece.joker ?? piece.consumable ?? piece.voucher ?? piece.card ?? `${piece.pack}/${piece.size}`;

/** Returns the ids of the `candidates` named in `text`. A repeated name selects another piece. */
function findIds(candidates, text) {
  const left = [...candidates];
  return splitTokens(text).map((name) => {
    const index = left.findIndex((piece) => getPieceName(piece) === name);
    if (index < 0) throw new Error(`No piece named ${name} in [${left.map(getPieceName).join(" ")}]`);
    return left.splice(index, 1)[0].id;
  });
}

/** Drives one seat of a match through the real engine. Action methods throw on a refusal, and can be chained. */
export class Player {
  /** `match` is `{state, events}`, shared with the other seat in versus. */
  constructor(match, seat = 0) {
    this.match = match;
    this.seat = seat;
  }

  get state() {
    return this.match.state;
  }
  /** The secret state of this seat's run. Tests may mutate it. */
  get run() {
    return this.state.runs[this.seat];
  }
  get view() {
    return blindRun.view(this.state, this.seat);
  }
  /** The events of the last action. */
  get events() {
    return this.match.events;
  }
  /** The `played` event of the last action: `hand`, `score`, `chips`, `mult`, `trace`. */
  get scored() {
    return this.findEvent("played");
  }
  get hand() {
    return this.run.playerState.hand.map(getPieceName);
  }
  get jokers() {
    return this.run.jokers.map(getPieceName);
  }
  get consumables() {
    return this.run.consumables.map(getPieceName);
  }
  get deck() {
    const { hand, drawPile, spent } = this.run.playerState;
    return [...hand, ...drawPile, ...spent];
  }

  findEvent(type) {
    return this.events.find((event) => event.type === type);
  }
  getCardIds(text) {
    return findIds(this.run.playerState.hand, text);
  }
  /** Returns the id of the owned, offered or pack item called `name`. */
  getItemId(name, where = [...this.run.jokers, ...this.run.consumables, ...this.offers]) {
    return findIds(where, name)[0];
  }
  get offers() {
    return this.run.pack?.items ?? this.run.shop?.wares ?? [];
  }

  /** Returns the refusal code of `action`, if any, without applying it. */
  getRefusalCode(action) {
    return blindRun.apply(this.state, this.seat, action).error?.code;
  }
  #commit(result) {
    if (result.error) throw new Error(`Refused as ${result.error.code}: ${result.error.message}`);
    Object.assign(this.match, result);
    return this;
  }
  /** Applies `action`, which may be just the type of an action without fields. */
  act(action) {
    const parsed = blindRun.actionSchema.parse(typeof action === "string" ? { type: action } : action);
    return this.#commit(blindRun.apply(this.state, this.seat, parsed));
  }
  applyRoomAction(action) {
    return this.#commit(blindRun.applyRoomAction(this.state, action));
  }

  play(text) {
    return this.act({ type: "play", cards: this.getCardIds(text) });
  }
  discard(text) {
    return this.act({ type: "discard", cards: this.getCardIds(text) });
  }
  use(name, targets) {
    return this.act({ type: "use", item: this.getItemId(name), cards: this.getCardIds(targets) });
  }
  sell(name) {
    return this.act({ type: "sell", item: this.getItemId(name) });
  }
  buy(name) {
    return this.act({ type: "buy", item: this.getItemId(name, this.offers) });
  }
  pick(name, targets) {
    return this.act({ type: "pick", item: this.getItemId(name, this.offers), cards: this.getCardIds(targets) });
  }
  /** Plays the first cards of the hand, as `fallback` does. */
  playAny() {
    return this.act(blindRun.fallback(this.state, this.seat));
  }
  /** Beats the current blind by setting its score to the target and playing `text`, or any hand. */
  win(text) {
    this.run.blindState.currentBlindScore = this.run.blindState.targetScore;
    return text ? this.play(text) : this.playAny();
  }
}

/** Returns one `Player` per seat of a new match. */
export function createMatch(options = {}, seed = 1) {
  const match = { ...blindRun.setup(blindRun.optionsSchema.parse(options), createKey(seed)) };
  return match.state.runs.map((_, seat) => new Player(match, seat));
}

function applyInput(game, input) {
  const { run } = game;
  const { ante = 1, boss, blind = boss ? "boss" : "small" } = input;
  const round = (Math.max(ante, 1) - 1) * 3 + ["small", "big", "boss"].indexOf(blind) + 1;
  Object.assign(run.blindState, { ante, round, blindType: blind, boss });
  // If `blind` is "boss" and `boss` is undefined, the blind has no boss effect.
  if (blind === "boss") run.anteState.boss = boss;
  if (input.deckCards !== undefined) run.playerState.drawPile = parseCards(input.deckCards);
  run.revision = input.revision ?? run.revision;
  run.money = input.money ?? run.money;
  run.vouchers.push(...splitTokens(input.vouchers));
  run.tags = parsePieces("tag", input.tags);
  for (const [hand, level] of Object.entries(input.levels ?? {})) run.hands[hand] = { level, plays: 0 };
  for (const [hand, plays] of Object.entries(input.played ?? {}))
    run.hands[hand] = { level: 1, ...run.hands[hand], plays };
  run.jokers = parsePieces("joker", input.jokers).map((joker) => ({ ...createJoker(game, joker.joker), ...joker }));
  run.consumables.push(
    ...parsePieces("consumable", input.consumables).map((each) => ({ id: game.allocateId(), ...each })),
  );
  game.refresh();
}

function enterRound(game, input) {
  const { playerState, blindState } = game.run;
  beginRound(game);
  if (input.hand !== undefined) {
    playerState.hand = parseCards(input.hand).map((card) => ({ id: game.allocateId(), ...card }));
  }
  if (input.draw !== undefined) playerState.drawPile = parseCards(input.draw);
  playerState.playsLeft = input.plays ?? playerState.playsLeft;
  playerState.discardsLeft = input.discards ?? playerState.discardsLeft;
  blindState.targetScore = input.target ?? 1e12;
  game.withBoss((boss) => boss.settled?.(game));
  markDebuffs(game);
}

/**
 * Builds a solo run in any position. Every field of `input` is optional:
 *   phase        "playing" (the default; the blind has been selected for real), "choose-blind" or "shop"
 *   options, seed, revision, ante, blind, boss, money, jokers, consumables, vouchers, tags
 *   levels, played   `{pair: 3}`: hand levels, and how often each hand has been played
 *   deckCards    the whole deck, before any deal
 *   hand, draw   replace the hand and the draw pile (44 cards otherwise) once dealt; drawn from the left
 *   plays, discards, target   of the round; the target is out of reach unless given, see `win`
 *   wares        replace the shop's stock
 * The red deck is the default, so a round has 4 hands and 4 discards.
 */
export function createPosition(input = {}) {
  const [player] = createMatch(input.options, input.seed);
  const match = new Match(player.state);
  const game = match.getEditor(0);
  const { phase = "playing" } = input;
  applyInput(game, input);
  if (phase === "playing") enterRound(game, input);
  else {
    if (phase === "shop") openShop(game);
    if (input.wares !== undefined)
      game.run.shop.wares = splitTokens(input.wares).map((token) => parseShopItem(game, token));
    settleRun(game);
  }
  Object.assign(player.match, match.toStep());
  return player;
}

/** Plays `played` with `held` staying in the hand, and returns the `played` event. */
export function scoreCards(played, { held = "", ...input } = {}) {
  const player = createPosition({ ...input, hand: `${played} ${held}` });
  const ids = player.run.playerState.hand.slice(0, splitTokens(played).length).map(({ id }) => id);
  return player.act({ type: "play", cards: ids }).scored;
}
