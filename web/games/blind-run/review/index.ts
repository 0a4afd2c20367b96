import type { BlindRunReasonCode } from "../../../../src/bots/blind-run/coach.ts";
import type { Reason } from "../../../../src/bots/coach.ts";
import {
  type BlindRunAction,
  type BlindRunOptions,
  type BlindRunView,
  HAND_TYPES,
  hasRun,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { GameReview } from "../../../kit/game/contract.ts";
import { formatList, formatPercent } from "../../../kit/i18n/format.ts";
import { formatMoney } from "../items/index.ts";
import { formatLabelled, getHandName, getPieceName } from "../table/names.ts";
import { describeHint } from "../table/notes.tsx";
import { formatScore } from "../table/numbers.ts";
import type { RunPosition } from "../table/table-context.ts";
import { t } from "./locales/index.ts";

function describeMove(action: BlindRunAction, { view }: RunPosition): string {
  if (!hasRun(view)) return describeHint(action);
  const getNames = (ids: readonly number[]): string[] =>
    ids.flatMap((id) => getPieceName(id, view.playerState.hand, view.run) ?? []);
  if (action.type === "play" || action.type === "discard")
    return t(action.type, { cards: formatList(getNames(action.cards)) });
  const pieces = getNames(action.type === "orderJokers" ? action.jokers : "item" in action ? [action.item] : []);
  return pieces.length > 0 ? formatLabelled(describeHint(action), formatList(pieces)) : describeHint(action);
}

function describeReason({ code, params = {} }: Reason): string | undefined {
  const hand = HAND_TYPES.find((type) => type === params.hand);
  const formatPercentParam = (name: string): string => formatPercent(Number(params[name]) / 100);
  const values = {
    hand: hand ? getHandName(hand) : "",
    score: formatScore(Number(params.score ?? 0)),
    money: formatMoney(Number(params.price ?? params.money ?? 0)),
    gain: formatPercentParam("percent"),
  };
  const odds =
    "better" in params && t("odds", { better: formatPercentParam("better"), played: formatPercentParam("played") });
  return [t.find<`reasons.${BlindRunReasonCode}`>(`reasons.${code}`, values), odds].filter(Boolean).join(" ");
}

export const review: GameReview<BlindRunOptions, BlindRunAction, BlindRunView> = {
  nameMove: describeMove,
  explain: describeReason,
  limits: ({ players }) => (players > 1 ? t("duelsUnjudged") : undefined),
};
