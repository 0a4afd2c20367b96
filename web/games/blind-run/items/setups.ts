// The lobby imports only this module. It bypasses the engine's index so that the other item definitions are not bundled.
import { DECKS } from "../../../../src/engine/blind-run/rules/catalogue/decks.ts";
import { STAKES } from "../../../../src/engine/blind-run/rules/catalogue/stakes.ts";
import type { ChallengeId, DeckId, StakeId } from "../../../../src/engine/blind-run/rules/ids.ts";
import { parseMarkup, toPlainText } from "./markup.ts";
import { t } from "./setup-locales/index.ts";
import { JOKER_WEIGHT } from "./shop-weights.ts";

interface SetupText {
  readonly name: string;
  readonly description: string;
}

export function formatDeckMarkup(id: DeckId): string {
  return t.dynamic(`deck.${id}.text`, { ...DECKS[id].numbers, jokerWeight: JOKER_WEIGHT });
}

export function formatStakeMarkup(id: StakeId): string {
  const text = t.dynamic(`stake.${id}.text`, STAKES[id].numbers);
  // The stake at index 0 changes no rule, so the one at index 1 inherits nothing.
  return Object.keys(STAKES).indexOf(id) > 1 ? t("withEasierStakes", { text }) : text;
}

export function getDeckText(id: DeckId): SetupText {
  return { name: t(`deck.${id}.name`), description: toPlainText(parseMarkup(formatDeckMarkup(id))) };
}

export function getStakeText(id: StakeId): SetupText {
  return { name: t(`stake.${id}.name`), description: toPlainText(parseMarkup(formatStakeMarkup(id))) };
}

export function getChallengeName(id: ChallengeId): string {
  return t(`challenge.${id}`);
}
