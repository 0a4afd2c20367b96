import { TAGS, type TagDefinition } from "../catalogue/tags.ts";
import type { RunEditor } from "../effects/run-editor.ts";
import type { Tag } from "../pieces.ts";

/** Spends the oldest tag that satisfies `predicate`, if any, and runs `act` with that tag as the cause. */
export function spendTag(
  game: RunEditor,
  predicate: (definition: TagDefinition) => unknown,
  act?: (definition: TagDefinition, tag: Tag) => void,
): TagDefinition | undefined {
  const { tags } = game.run;
  const tag = tags.find((held) => predicate(TAGS[held.tag]));
  if (!tag) return undefined;
  tags.splice(tags.indexOf(tag), 1);
  game.withCause({ source: { kind: "tag", tag: tag.tag }, purpose: `tag-${tag.tag}` }, () => {
    game.recordEffect({ kind: "tagSpent" });
    act?.(TAGS[tag.tag], tag);
  });
  return TAGS[tag.tag];
}

export function spendTags(...[game, predicate, act]: Parameters<typeof spendTag>): void {
  while (spendTag(game, predicate, act));
}
