import type { ActionOf, BlindRunAction } from "../actions.ts";
import type { TagDefinition } from "../catalogue/tags.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import { advanceBlind, recordBlind, redrawBoss, updateOffer } from "./antes.ts";
import { reorderPieces, sortHand } from "./hand.ts";
import { sellItem, useOwnedConsumable } from "./inventory.ts";
import { closePack, openPack, pickFromPack } from "./packs.ts";
import { beginRound, discardCards, playCards, settleRound } from "./round.ts";
import { applyCashOut } from "./round-end.ts";
import { buyItem, leaveShop, rerollShop } from "./shop.ts";
import { spendTags } from "./tag-queue.ts";

const MATCH_ACTIONS = ["finish", "ready", "unready", "rivalClock"] as const;

/** Actions that affect only one run. */
type RunAction = Exclude<BlindRunAction, ActionOf<(typeof MATCH_ACTIONS)[number]>>;

export function isRunAction(action: BlindRunAction): action is RunAction {
  return MATCH_ACTIONS.every((type) => type !== action.type);
}

function skipBlind(game: RunEditor): void {
  const { anteState, blindState, tally } = game.run;
  const tag = anteState.tags[blindState.blindType];
  if (!tag) return;
  anteState.skipped.push(blindState.blindType);
  tally.skips++;
  recordBlind(game.run, "skipped");
  game.events.push({ type: "blindSkipped", round: blindState.round, tag });
  game.withCause({ source: { kind: "tag", tag: tag.tag }, purpose: "skip" }, () => game.gainTag(tag));
  advanceBlind(game);
}

function rerollBoss(game: RunEditor): void {
  game.run.money -= game.rules.bossRerolls?.price ?? 0;
  game.run.anteState.bossRerolls++;
  redrawBoss(game);
}

/** Applies `action`, which must have passed `whyNot`. */
export function applyRunAction(game: RunEditor, action: RunAction): void {
  const { run } = game;
  switch (action.type) {
    case "selectBlind":
      beginRound(game);
      break;
    case "skipBlind":
      skipBlind(game);
      break;
    case "rerollBoss":
      rerollBoss(game);
      break;
    case "play":
      playCards(game, action.cards);
      break;
    case "discard":
      discardCards(game, action.cards);
      break;
    case "orderHand":
      reorderPieces(run.playerState.hand, action.cards);
      break;
    case "sortHand":
      run.sort = action.by;
      sortHand(game);
      break;
    case "orderJokers":
      reorderPieces(run.jokers, action.jokers);
      game.refresh();
      break;
    case "cashOut":
      applyCashOut(game);
      break;
    case "buy":
    case "buyAndUse":
      buyItem(game, action.item, action.type === "buyAndUse");
      break;
    case "reroll":
      rerollShop(game);
      break;
    case "leaveShop":
      leaveShop(game);
      break;
    case "sell":
      sellItem(game, action.item);
      break;
    case "use":
      useOwnedConsumable(game, action.item, action.cards);
      break;
    case "pick":
      pickFromPack(game, action.item, action.cards);
      break;
    case "skipPack":
      closePack(game, true);
      break;
    case "continue":
      run.phase = "cash-out";
      break;
    default:
      action satisfies never;
  }
}

/** A tag that opens a pack defers the later tags until the pack is closed. */
function spendInstantTags(game: RunEditor): void {
  const isDue = ({ now, pays, opens, redrawsBoss }: TagDefinition): unknown =>
    game.run.phase === "choose-blind" && (now ?? pays ?? opens ?? redrawsBoss);
  spendTags(game, isDue, ({ now, pays, opens, redrawsBoss }, tag) => {
    now?.(game, tag);
    game.addMoney(pays?.(game.run) ?? 0);
    if (opens) openPack(game, opens);
    if (redrawsBoss) redrawBoss(game);
  });
}

/** Applies the automatic consequences of the run's state, except ending a round. */
export function settleRun(game: RunEditor): void {
  spendInstantTags(game);
  const { phase } = game.run;
  if (phase === "playing") settleRound(game);
  else if (phase === "choose-blind" || phase === "shop" || phase === "pack") updateOffer(game);
}
