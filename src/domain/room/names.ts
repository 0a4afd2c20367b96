import type { Refusal } from "../../engine/game.ts";
import { BOT_NICKNAMES } from "../../protocol/bot-names.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { getNameKey } from "../../protocol/name-key.ts";
import { cleanText, countGraphemes, displayName } from "../../protocol/text.ts";
import type { Change } from "./change.ts";
import { listPeople, updatePerson } from "./people.ts";
import type { Person } from "./state.ts";

export type Name = Pick<Person, "name" | "twin">;

const BOT_NAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, ...BOT_NICKNAMES]
  .flatMap((name) => [`Bot ${name}`, `机器人 ${name}`])
  .map(getNameKey);

function getComparisonKey(name: Name): string {
  return getNameKey(displayName(name));
}

function disambiguateName(taken: readonly string[], name: string): Name {
  let twin: number | undefined;
  while (taken.includes(getComparisonKey({ name, twin }))) twin = (twin ?? 1) + 1;
  return { name, twin };
}

export function validateName(typed: string): Refusal | undefined {
  const tooLong = countGraphemes(cleanText(typed)) > LIMITS.nameLength;
  return tooLong ? createRefusal("name-too-long", { limit: LIMITS.nameLength }) : undefined;
}

/**
 * Cleans a validated name, and adds a `twin` number if it is confusable with a bot's or another person's. A namesake
 * with `left` is probably the same human, and is renumbered instead.
 */
export function claimName(change: Change, typed: string, personId: number): Name {
  const others = listPeople(change.room).filter(({ id }) => id !== personId);
  const taken = [...BOT_NAMES, ...others.filter(({ left }) => !left).map(getComparisonKey)];
  const claimed = disambiguateName(taken, cleanText(typed) || "Guest");
  const key = getComparisonKey(claimed);
  const duplicate = others.find((other) => other.left && getComparisonKey(other) === key);
  if (duplicate)
    updatePerson(
      change,
      duplicate.id,
      disambiguateName([...BOT_NAMES, ...others.map(getComparisonKey)], duplicate.name),
    );
  return claimed;
}

/** Returns the cleaned room name, or a refusal. */
export function parseRoomName(typed: string): { name: string } | Refusal {
  const name = cleanText(typed);
  if (name && countGraphemes(name) <= LIMITS.roomNameLength) return { name };
  return createRefusal("bad-room-name", { limit: LIMITS.roomNameLength });
}
