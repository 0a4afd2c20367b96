import { HAND_TYPES, HANDS, type HandType } from "../../poker/hands.ts";
import type { HandRecords } from "./pieces.ts";

export function getHandLevel(hands: HandRecords, type: HandType): number {
  return hands[type]?.level ?? 1;
}

export function getPlayCount(hands: HandRecords, type: HandType): number {
  return hands[type]?.plays ?? 0;
}

export function isHandRevealed(hands: HandRecords, type: HandType): boolean {
  return !HANDS[type].secret || getPlayCount(hands, type) > 0;
}

export function getRevealedHands(hands: HandRecords): HandType[] {
  return HAND_TYPES.filter((type) => isHandRevealed(hands, type));
}

/** Ties go to the better hand type. Returns undefined before the first play. */
export function getMostPlayedHand(hands: HandRecords): HandType | undefined {
  const maxPlayCount = Math.max(1, ...HAND_TYPES.map((type) => getPlayCount(hands, type)));
  return HAND_TYPES.find((type) => getPlayCount(hands, type) === maxPlayCount);
}
