import "../tokens.css";
import { useLayoutEffect } from "preact/hooks";
import type { BlindRunView } from "../../../../src/engine/blind-run/rules/index.ts";
import { isMotionAllowed } from "../../../kit/ui/animation.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { sounds } from "../sound/index.ts";
import styles from "./ambience.module.css";

export type Ambience = "small" | "big" | "boss" | "shop" | "pack";

function getAmbience({ phase, blindState, versus, run }: BlindRunView): Ambience {
  // A spectator of a versus match has no run, and so no phase.
  if (!run) return versus?.duel ? "boss" : "big";
  if (phase === "shop" || phase === "pack") return phase;
  if (phase === "choose-blind") return "small";
  return blindState.duel || versus?.duel ? "boss" : blindState.blindType;
}

/** Sets the page's background to `ambience` while the component is mounted. */
export function useBackground(ambience: Ambience): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    const className = joinClasses(styles.ambience);
    root.classList.add(className);
    root.dataset.ambience = ambience;
    // Animates opacity only: a colour transition would repaint the whole viewport in every frame.
    if (isMotionAllowed()) document.body.animate({ opacity: [0.35, 1] }, { duration: 500, pseudoElement: "::before" });
    return () => {
      root.classList.remove(className);
      delete root.dataset.ambience;
    };
  }, [ambience]);
}

const TUNES = { small: "table", big: "table", boss: "boss", shop: "shop", pack: "shop" } as const;

export function useAmbience(view: BlindRunView): void {
  const ambience = getAmbience(view);
  useBackground(ambience);
  sounds.useMusic(view.over ? undefined : TUNES[ambience]);
}
