import type { CanastaRefusal, CanastaRefusalCode } from "../../../../src/engine/canasta/rules/index.ts";
import type { Refusal } from "../../../../src/engine/game.ts";
import { t } from "./locales/index.ts";
import { getRefusalValues } from "./terms.ts";

export function describeRefusal({ code, params = {} }: Refusal): string | undefined {
  return t.find<`refusals.${CanastaRefusalCode}`>(`refusals.${code}`, getRefusalValues(params));
}

export function getRefusalMessage(refusal: CanastaRefusal): string {
  return describeRefusal(refusal) ?? refusal.message;
}
