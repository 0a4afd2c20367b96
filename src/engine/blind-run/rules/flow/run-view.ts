import type { Rules } from "../base-rules.ts";
import { sortInDeckOrder, toPlayingCard } from "../cards.ts";
import {
  copyBlind,
  copyCard,
  copyCashOut,
  copyConsumable,
  copyHands,
  copyJoker,
  copyLastHand,
  copyOutcome,
  copyPack,
  copyShopItem,
  copyTag,
  copyTally,
} from "../copies.ts";
import { computeRules } from "../effects/active-rules.ts";
import { getPrice, getSellPrice } from "../effects/prices.ts";
import { BLIND_TYPES, type BlindType } from "../ids.ts";
import type { Card, Joker, Phase } from "../pieces.ts";
import type { Run, Shop } from "../run.ts";
import type { BlindOffer, PlayerState, Progress, RunView, SeatView, ShopView } from "../view.ts";
import { getRerollPrice } from "./shop.ts";
import { getBoss, getReward, getTarget, isDuel } from "./targets.ts";

/** The viewer's role. Only "player" sees a typed seed, and only "replay" sees face-down pieces. */
export type ViewerRole = "player" | "watcher" | "replay";

const BEFORE_A_ROUND: readonly Phase[] = ["choose-blind", "shop", "pack"];

const isHidden = (piece: Card | Joker, role: ViewerRole): boolean => piece.faceDown === true && role !== "replay";

function buildPlayerView({ playerState }: Run, rules: Rules, role: ViewerRole): PlayerState {
  return {
    hand: playerState.hand.map((card) => (isHidden(card, role) ? { id: card.id, card: null } : copyCard(card))),
    deckCount: playerState.drawPile.length,
    playsLeft: playerState.playsLeft,
    discardsLeft: playerState.discardsLeft,
    handSize: rules.handSize,
    currentActionScore: playerState.currentActionScore,
  };
}

function getBlindStatus(run: Run, type: BlindType): BlindOffer["status"] {
  const ahead = BLIND_TYPES.indexOf(type) - BLIND_TYPES.indexOf(run.blindState.blindType);
  if (run.anteState.skipped.includes(type)) return "skipped";
  if (ahead === 0) return run.phase === "cash-out" || run.phase === "won" ? "done" : "current";
  return ahead < 0 ? "done" : "upcoming";
}

function buildBlindOffer(run: Run, rules: Rules, blindType: BlindType): BlindOffer {
  const { blindState, anteState } = run;
  const tag = anteState.tags[blindType];
  return {
    blindType,
    status: getBlindStatus(run, blindType),
    targetScore: blindType === blindState.blindType ? blindState.targetScore : getTarget(run, rules, blindType),
    reward: getReward(run, rules, blindType),
    boss: getBoss(run, blindType),
    tag: tag && copyTag(tag),
    duel: isDuel(run.format, blindState.ante, blindType) || undefined,
  };
}

/** Returns `jokers` sorted and without ids. The player saw them before the shuffle, so only their order is secret. */
function anonymizeJokers(jokers: readonly Joker[]): Joker[] | undefined {
  if (jokers.length === 0) return undefined;
  const anonymous = jokers.map((joker): Joker => ({ ...copyJoker(joker), id: 0 }));
  return anonymous.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}

function buildShopView(shop: Shop, rules: Rules): ShopView {
  return {
    wares: shop.wares.map((ware) => ({ ...copyShopItem(ware), price: getPrice(ware, rules) })),
    rerollPrice: getRerollPrice(shop, rules),
    paidRerolls: shop.paidRerolls,
    freeRerollsUsed: shop.freeRerollsUsed,
    rerollFrom: shop.rerollFrom,
  };
}

function buildRunDetails(run: Run, rules: Rules, role: ViewerRole): RunView {
  const { playerState, anteState } = run;
  const { bossRerolls } = rules;
  const canRerollBoss = bossRerolls && anteState.boss && anteState.bossRerolls < bossRerolls.perAnte;
  const isPieceHidden = (piece: Card | Joker): boolean => isHidden(piece, role);
  return {
    revision: run.revision,
    preset: run.preset,
    deck: run.deck,
    stake: run.stake,
    challenge: run.challenge,
    seed: role === "player" ? run.seed : undefined,
    money: run.money,
    blinds: BLIND_TYPES.map((type) => buildBlindOffer(run, rules, type)),
    favouriteHand: run.favouriteHand,
    bossRerollPrice: canRerollBoss ? bossRerolls.price : undefined,
    bossRerolls: anteState.bossRerolls,
    jokers: run.jokers.map((joker) =>
      isPieceHidden(joker)
        ? { id: joker.id, joker: null }
        : { ...copyJoker(joker), sellPrice: getSellPrice(joker, rules) },
    ),
    faceDownJokers: anonymizeJokers(run.jokers.filter(isPieceHidden)),
    jokerSlots: rules.jokerSlots,
    consumables: run.consumables.map((each) => ({ ...copyConsumable(each), sellPrice: getSellPrice(each, rules) })),
    consumableSlots: rules.consumableSlots,
    vouchers: [...run.vouchers],
    tags: run.tags.map(copyTag),
    hands: copyHands(run.hands),
    unseen: sortInDeckOrder([...playerState.drawPile, ...playerState.hand.filter(isPieceHidden)]),
    spent: playerState.spent.map(toPlayingCard),
    sort: run.sort,
    handSizeChange: run.handSizeChange,
    nextId: run.nextId,
    tally: copyTally(run.tally),
    lastHand: run.lastHand && copyLastHand(run.lastHand),
    story: run.won || run.phase === "won" || run.phase === "lost" ? run.story?.map(copyOutcome) : undefined,
    won: run.won,
    cashOut: run.cashOut && copyCashOut(run.cashOut),
    shop: run.shop && buildShopView(run.shop, rules),
    pack: run.pack && copyPack(run.pack),
  };
}

/** Builds the view fields that depend only on `run`. */
export function buildRunView(
  run: Run,
  role: ViewerRole,
): Pick<SeatView, "phase" | "playerState" | "blindState" | "run"> {
  const rules = computeRules(run);
  return {
    phase: run.phase,
    playerState: buildPlayerView(run, rules, role),
    blindState: copyBlind(run.blindState),
    run: buildRunDetails(run, rules, role),
  };
}

/** Builds the fields of `run` that a rival may see. */
export function buildRunProgress(run: Run): Omit<Progress, "seat" | "lives" | "ready" | "clock"> {
  const { round, ante, blindType, duel, currentBlindScore } = run.blindState;
  const inDuel = duel && !BEFORE_A_ROUND.includes(run.phase);
  return {
    skips: run.tally.skips,
    round,
    ante,
    blindType,
    phase: run.phase === "pack" ? (run.shop ? "shop" : "choose-blind") : run.phase,
    total: inDuel ? currentBlindScore : null,
    playsLeft: inDuel ? run.playerState.playsLeft : null,
  };
}
