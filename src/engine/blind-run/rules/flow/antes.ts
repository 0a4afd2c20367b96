import { FINAL_ANTE, MAX_ANTE } from "../base-rules.ts";
import { BOSSES } from "../catalogue/bosses.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { TAGS } from "../catalogue/tags.ts";
import { VOUCHERS } from "../catalogue/vouchers.ts";
import { markJoker } from "../effects/pools.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { getMostPlayedHand, getRevealedHands } from "../hand-records.ts";
import { BLIND_TYPES, BOSS_IDS, type BossId, TAG_IDS, type TagId, VOUCHER_IDS, type VoucherId } from "../ids.ts";
import type { BlindOutcome, BlindState, Tag } from "../pieces.ts";
import { hasFix } from "../revisions.ts";
import type { Run } from "../run.ts";
import { getBoss, getTarget, isDuel } from "./targets.ts";

function isBossEligible(boss: BossId, run: Run): boolean {
  const ante = Math.max(1, run.blindState.ante);
  const { finisher, minAnte, spoilsDuels } = BOSSES[boss];
  return finisher === (ante % FINAL_ANTE === 0) && minAnte <= ante && !(spoilsDuels && run.duels);
}

function drawBoss({ run, randomSource }: RunEditor): BossId {
  const getSeenCount = (boss: BossId): number => run.bossesSeen[boss] ?? 0;
  const eligible = BOSS_IDS.filter((boss) => isBossEligible(boss, run) && boss !== run.anteState.boss);
  const minSeenCount = Math.min(...eligible.map(getSeenCount));
  const boss = randomSource.stream("boss").pick(eligible.filter((each) => getSeenCount(each) === minSeenCount));
  run.bossesSeen[boss] = minSeenCount + 1;
  run.anteState.boss = boss;
  return boss;
}

export function redrawBoss(game: RunEditor): void {
  game.events.push({ type: "bossRerolled", boss: drawBoss(game) });
}

function canOfferTag(tag: TagId, run: Run): boolean {
  const { minAnte = Number.NEGATIVE_INFINITY, spoilsDuels } = TAGS[tag];
  return minAnte <= run.blindState.ante && !(spoilsDuels && run.duels);
}

function drawTag({ run, randomSource }: RunEditor): Tag {
  const tag = randomSource.stream("tag").pick(TAG_IDS.filter((each) => canOfferTag(each, run)));
  return TAGS[tag].showsHand
    ? { tag, hand: randomSource.stream("tag-hand").pick(getRevealedHands(run.hands)) }
    : { tag };
}

export function drawVoucher({ run, randomSource }: RunEditor, purpose: string): VoucherId {
  const offered = run.shop?.wares.flatMap((ware) => (ware.kind === "voucher" ? [ware.voucher] : [])) ?? [];
  const pool = VOUCHER_IDS.filter((voucher) => {
    const { requires, spoilsDuels } = VOUCHERS[voucher];
    if (run.vouchers.includes(voucher) || offered.includes(voucher) || (spoilsDuels && run.duels)) return false;
    return !requires || run.vouchers.includes(requires);
  });
  return randomSource
    .stream(purpose)
    .pick(pool.length > 0 ? pool : VOUCHER_IDS.filter((id) => VOUCHERS[id].fillsEmptyPool));
}

export function beginAnte(game: RunEditor): void {
  const { run } = game;
  run.anteState = { tags: {}, skipped: [], bossRerolls: 0 };
  if (!PRESETS[run.preset].extras) return;
  for (const card of run.playerState.drawPile) card.played = undefined;
  run.favouriteHand = getMostPlayedHand(run.hands) ?? run.favouriteHand;
  run.anteState.voucher = drawVoucher(game, "voucher");
  for (const type of BLIND_TYPES) {
    if (isDuel(run.format, run.blindState.ante, type)) continue;
    if (type === "boss") drawBoss(game);
    else run.anteState.tags[type] = drawTag(game);
  }
}

export function createBlindState({
  round,
  ante,
  blindType,
}: Pick<BlindState, "round" | "ante" | "blindType">): BlindState {
  return { round, ante, blindType, targetScore: 0, currentBlindScore: 0, handsPlayed: [], discardsUsed: 0 };
}

export function recordBlind({ story, blindState }: Run, result: BlindOutcome["result"]): void {
  const { round, ante, blindType, boss, duel, currentBlindScore, targetScore } = blindState;
  story?.push({ round, ante, blindType, boss, duel, result, score: currentBlindScore, targetScore });
}

/** Whether `run` has finished the last blind that a match can have. Call after `endRound`. */
export function hasReachedAnteLimit(run: Run): boolean {
  const { ante, blindType } = run.blindState;
  // Without a cash-out phase, `endRound` has already advanced to the next ante.
  const isFinished = ante > MAX_ANTE || (ante === MAX_ANTE && blindType === "boss" && run.cashOut !== undefined);
  return isFinished && hasFix(run, "anteLimit");
}

/** Advances to the next blind, after the current one was played or skipped. */
export function advanceBlind(game: RunEditor): void {
  const { run } = game;
  const { round, ante, blindType } = run.blindState;
  const next = BLIND_TYPES[BLIND_TYPES.indexOf(blindType) + 1];
  run.phase = "choose-blind";
  run.blindState = createBlindState({ round: round + 1, ante: next ? ante : ante + 1, blindType: next ?? "small" });
  if (!next) beginAnte(game);
  for (const joker of run.jokers) markJoker(game, joker);
}

/** Recomputes the offered blind, after purchases or tags may have changed the run. */
export function updateOffer(game: RunEditor): void {
  const { run, rules } = game;
  const { blindState, playerState, anteState } = run;
  if (anteState.boss && !isBossEligible(anteState.boss, run)) redrawBoss(game);
  for (const type of BLIND_TYPES.slice(BLIND_TYPES.indexOf(blindState.blindType))) {
    if (type === "boss") continue;
    const offered = anteState.tags[type];
    if (offered && !canOfferTag(offered.tag, run)) anteState.tags[type] = drawTag(game);
  }
  blindState.boss = getBoss(run, blindState.blindType);
  blindState.duel = isDuel(run.format, blindState.ante, blindState.blindType) || undefined;
  blindState.targetScore = getTarget(run, rules, blindState.blindType);
  playerState.playsLeft = rules.plays;
  playerState.discardsLeft = rules.discards;
}
