import type {
  BlindRunEvent,
  BlindRunView,
  MatchEvent,
  RefusalCode,
  RunEvent,
  RunView,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { Refusal, Seat } from "../../../../src/engine/game.ts";
import { formatMoney } from "../items/index.ts";
import { t } from "../locales/index.ts";
import {
  formatDuelTotals,
  formatEffect,
  formatLabelled,
  getBlindName,
  getCardLabel,
  getHandName,
  getItemTitle,
  getSourceName,
  getWareName,
  joinLabels,
} from "./names.ts";
import { formatScore, formatSum } from "./numbers.ts";
import type { RunPosition } from "./table-context.ts";

export function describeRefusal({ code, params = {} }: Refusal): string | undefined {
  const values =
    code === "not-enough-money"
      ? { need: formatMoney(Number(params.need)), have: formatMoney(Number(params.have)) }
      : { ...params, isExact: params.min === params.max };
  return t.find<`refusals.${RefusalCode}`>(`refusals.${code}`, values);
}

function describeRunEvent(
  event: RunEvent,
  { playerState, blindState }: BlindRunView,
  run: RunView,
): string | undefined {
  const hand = playerState?.hand ?? [];
  switch (event.type) {
    case "blindSelected":
      return blindState.duel ? undefined : t("log.selected", { blind: getBlindName(event) });
    case "blindSkipped":
      return t("log.skipped", { token: getItemTitle({ kind: "tag", id: event.tag.tag }) });
    case "bossRerolled":
      return t("log.newBoss", { boss: getItemTitle({ kind: "boss", id: event.boss }) });
    case "drew": {
      const drawn = hand.filter(({ id }) => event.cards.includes(id));
      return drawn.length > 0 ? t("log.drew", { names: joinLabels(drawn.map(getCardLabel)) }) : undefined;
    }
    case "played":
      return t("log.played", { hand: getHandName(event.hand), sum: formatSum(event), total: formatScore(event.total) });
    case "discarded":
      return t("log.discarded", { names: joinLabels(event.cards.map(getCardLabel)) });
    case "effect": {
      const source = getSourceName(event.source, hand, run);
      return source ? formatLabelled(source, formatEffect(event.effect)) : formatEffect(event.effect);
    }
    case "blindOver":
      if (event.targetScore === 0) return undefined;
      return formatLabelled(
        t(`cashOut.results.${event.result}`),
        t("outOf", { score: formatScore(event.score), target: formatScore(event.targetScore) }),
      );
    case "cashedOut":
      return t("log.collected", { money: formatMoney(event.total) });
    case "bought":
      return t("log.bought", { name: getWareName(event.ware), price: formatMoney(event.price) });
    case "sold":
      return t("log.sold", { name: getWareName(event.item), price: formatMoney(event.price) });
    case "used":
      return t("log.used", { name: getItemTitle({ kind: "consumable", id: event.consumable }) });
    case "rerolled":
      return t("log.rerolled");
    case "packOpened":
      return t("log.opened", { name: getItemTitle({ kind: "pack", id: event.pack, size: event.size }) });
    case "picked":
      return t("log.picked", { name: getWareName(event.item) });
    case "packClosed":
      return undefined;
    case "runWon":
      return t("ending.won");
  }
}

function describeMatchEvent(event: MatchEvent, { seats, view }: RunPosition): string | undefined {
  const getName = (seat: Seat): string => seats[seat]?.name ?? "";
  switch (event.type) {
    case "ready":
      return t(event.ready ? "log.ready" : "log.unready", { name: getName(event.seat) });
    case "clock":
      return t(event.running ? "log.clockRuns" : "log.clockStops", { name: getName(event.seat) });
    case "duelCountdown":
      return t("refusals.duel-starting");
    case "duelStarted":
      return t("log.duelStarted");
    case "duelScore":
      return formatLabelled(
        getName(event.seat),
        joinLabels([formatScore(event.total), t("versus.playsLeft", { count: event.playsLeft })]),
      );
    case "duelOver":
      if (event.loser === null) return t("versus.results.tied");
      return t("log.duelLost", { name: getName(event.loser), totals: formatDuelTotals(view, event) });
    case "lifeLost": {
      const lost = t("log.lifeLost", { name: getName(event.seat), left: event.lives });
      if (event.cause !== "clock") return lost;
      return [t("log.outOfTime", { name: getName(event.seat) }), lost, event.overtime && t("log.lastChance")]
        .filter(Boolean)
        .join(" ");
    }
    case "gameOver":
      return undefined;
  }
}

export function describeEvent(event: BlindRunEvent, position: RunPosition): string | undefined {
  const { view } = position;
  switch (event.type) {
    case "ready":
    case "clock":
    case "duelCountdown":
    case "duelStarted":
    case "duelScore":
    case "duelOver":
    case "lifeLost":
    case "gameOver":
      return describeMatchEvent(event, position);
    default:
      return view.run ? describeRunEvent(event, view, view.run) : undefined;
  }
}
