import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BlindRunAction, BlindRunEvent, PackType } from "../../../../src/engine/blind-run/rules/index.ts";
import { isMotionAllowed } from "../../../kit/ui/animation.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { ItemArt } from "../items/index.ts";
import { BlindIcon, BlindRule } from "../table/board.tsx";
import { getBlindName } from "../table/names.ts";
import { useTable } from "../table/table-context.ts";
import styles from "./intro.module.css";
import overlayStyles from "./overlay.module.css";

function hasFinishedAnimating(element: Element): boolean {
  return element.getAnimations({ subtree: true }).every(({ playState }) => playState === "finished");
}

function BossIntro(): JSX.Element {
  const blind = useTable().view.blindState;
  return (
    <div class={styles.bossIntro}>
      <BlindIcon blind={blind} />
      <b>{getBlindName(blind)}</b>
      <BlindRule blind={blind} />
    </div>
  );
}

/** Draws the pack twice, clipped to each side of the tear. While `pending`, it shakes and stays closed. */
function PackOpening({ pack, size, pending }: PackType & { readonly pending: boolean }): JSX.Element {
  const item = { kind: "pack", id: pack, size } as const;
  return (
    <div class={joinClasses(styles.packOpening, pending && styles.pending)} data-anchor="opening-pack">
      <ItemArt item={item} />
      <ItemArt item={item} />
    </div>
  );
}

function hasIntro(event: BlindRunEvent): boolean {
  return (
    event.type === "packOpened" || event.type === "duelStarted" || (event.type === "blindSelected" && !!event.boss)
  );
}

interface IntroProps {
  readonly events: readonly BlindRunEvent[];
  readonly pendingAction: BlindRunAction | undefined;
}

/** The animation for a boss blind, a duel or an opened pack. The table below stays interactive. */
export function Intro({ events, pendingAction }: IntroProps): JSX.Element | null {
  const bought = useTable().run.shop?.wares.find(
    ({ id }) => pendingAction?.type === "buy" && id === pendingAction.item,
  );
  const pending = bought?.kind === "pack" ? bought : undefined;
  const [ended, setEnded] = useState<BlindRunEvent>();
  const event = events.find(hasIntro);
  // Evaluated once per event, so that a later change of speed does not restart the animation.
  useLayoutEffect(() => setEnded(isMotionAllowed() ? undefined : event), [event]);
  if (!pending && (!event || event === ended)) return null;
  const pack = pending ?? (event?.type === "packOpened" ? event : undefined);
  return (
    <div
      class={joinClasses(overlayStyles.overlay, styles.intro)}
      data-intro={pack ? "pack" : "boss"}
      aria-hidden="true"
      onAnimationEnd={({ currentTarget }) => hasFinishedAnimating(currentTarget) && setEnded(event)}
    >
      {pack ? <PackOpening pack={pack.pack} size={pack.size} pending={pending !== undefined} /> : <BossIntro />}
    </div>
  );
}
