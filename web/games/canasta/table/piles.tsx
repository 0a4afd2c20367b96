import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  type Card as CanastaCard,
  type CanastaView,
  getBlockCause,
  getFreezeCause,
  getRuleSet,
} from "../../../../src/engine/canasta/rules/index.ts";
import { Card } from "../../../kit/cards/card.tsx";
import { getCardName } from "../../../kit/cards/names.ts";
import { Pile } from "../../../kit/table/pile.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { PlayingCard } from "../playing-card.tsx";
import type { HeldCard } from "./draft.ts";
import { t } from "./locales/index.ts";
import { Snowflake } from "./marks.tsx";
import type { Moves } from "./moves.ts";
import styles from "./piles.module.css";
import { findTakeAction, type Plan } from "./plan.ts";
import { getRefusalMessage } from "./refusal-text.ts";

interface PilesProps {
  readonly plan: Plan;
  /** A pending discard, shown on top of the pile. */
  readonly lastDiscard: HeldCard | undefined;
  /** Undefined for a watcher and in a replay. */
  readonly moves: Moves | undefined;
}

const LOW_STOCK = 8;

function getPileState({ view, options }: Plan): { kind: "blocked" | "frozen" | "free"; text: string } {
  const [block, freeze] = [getBlockCause(view), getFreezeCause(view)];
  if (block) return { kind: "blocked", text: t(`pile.blocked.${block}`) };
  if (!view.pile.top) return { kind: "free", text: t("pile.empty") };
  if (!getRuleSet(options).pile.freezes)
    return {
      kind: "free",
      text: t("pile.needsPair", { hasReach: view.pile.reach !== undefined, reach: view.pile.reach ?? 0 }),
    };
  return freeze ? { kind: "frozen", text: t(`pile.frozen.${freeze}`) } : { kind: "free", text: t("pile.free") };
}

/** Returns what taking the pile requires. A phone has no room for it, and shows it when the pile is tapped. */
export function describePile(plan: Plan): string {
  const refusal = "whyNoTake" in plan.advice && plan.advice.whyNoTake;
  return refusal ? getRefusalMessage(refusal) : getPileState(plan).text;
}

/** Returns the previous top card, which stays visible while the new one is animated. */
function useCoveredCard({ pile, round }: CanastaView): CanastaCard | null {
  const seen = useRef({ pile, round, covered: pile.top });
  const last = seen.current;
  if (last.pile.count !== pile.count || last.round !== round) {
    const grew = last.round === round && pile.count === last.pile.count + 1;
    seen.current = { pile, round, covered: grew ? last.pile.top : null };
  }
  return pile.count > 1 ? seen.current.covered : null;
}

export function Piles({ plan, lastDiscard, moves }: PilesProps): JSX.Element {
  const { view, step, selected, advice } = plan;
  const pile = lastDiscard ? { ...view.pile, top: lastDiscard.card, count: view.pile.count + 1 } : view.pile;
  const { top, count, frozen } = pile;
  const { kind, text } = getPileState(plan);
  const covered = useCoveredCard({ ...view, pile });
  const canDiscard = step === "play" && selected.length === 1;
  const canTake = step === "draw" && findTakeAction(advice) !== undefined;
  const topKey = `top:${view.round}:${count}`;
  return (
    <div class={styles.piles}>
      <Pile
        label={t("pile.stockLabel", { count: view.stockCount })}
        caption={t("pile.stock")}
        count={view.stockCount}
        highlighted={step === "draw" && view.stockCount > 0}
        warning={view.stockCount <= LOW_STOCK}
        anchor="stock"
        onClick={moves && (() => moves.act({ type: "draw" }))}
      >
        {view.stockCount > 0 && <Card face={null} label={null} />}
      </Pile>
      <Pile
        class={joinClasses(kind === "blocked" && styles.blocked)}
        label={t("pile.label", { count, hasTop: Boolean(top), top: top ? getCardName(top) : "" })}
        description={text}
        caption={t("pile.pile")}
        count={count}
        scattered
        highlighted={canDiscard || canTake}
        badge={kind === "blocked" ? <Icon name="lock" /> : kind === "frozen" && <Snowflake />}
        anchor="pile"
        dropTarget="pile"
        onClick={moves && (() => moves.tapPile())}
      >
        {frozen && count > 1 && <span class={styles.crosswise} />}
        {covered && <PlayingCard card={covered} />}
        {top && (
          <span
            key={topKey}
            class={joinClasses(step === "take" && styles.claimed)}
            data-card-key={joinClasses(topKey, lastDiscard && `held:${lastDiscard.id}`)}
          >
            <PlayingCard card={top} />
          </span>
        )}
      </Pile>
    </div>
  );
}
