import { useEffect } from "preact/hooks";
import type { CanastaEvent } from "../../../../src/engine/canasta/rules/index.ts";
import { defineSounds } from "../../../kit/ui/sound.ts";

const sounds = defineSounds(() => import("./sounds.ts"));
type Effect = Parameters<typeof sounds.play>[0];

/** The minimum size of a take that gets its own sound and banner. */
export const BIG_PILE = 8;

const EFFECTS: Partial<Record<CanastaEvent["type"], Effect>> = {
  dealt: "deal",
  drew: "draw",
  bonusDealt: "take",
  tookPile: "take",
  tookBack: "draw",
  melded: "meld",
  discarded: "discard",
  redThree: "three",
  laidThree: "three",
  pickedUp: "foot",
  asked: "question",
  canasta: "canasta",
  roundScored: "out",
};
const SOUND_INTERVAL_MS = 260;

export function useSounds(events: readonly CanastaEvent[]): void {
  useEffect(() => {
    const effects = events.flatMap((event) =>
      event.type === "tookPile" && event.count >= BIG_PILE ? "bigPile" : (EFFECTS[event.type] ?? []),
    );
    for (const [index, effect] of [...new Set(effects)].entries()) sounds.play(effect, 1, index * SOUND_INTERVAL_MS);
  }, [events]);
}
