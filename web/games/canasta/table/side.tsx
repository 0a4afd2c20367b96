import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  getCanastaKind,
  isCanasta,
  isWild,
  type Meld,
  type MeldId,
  MIN_MELD_SIZE,
} from "../../../../src/engine/canasta/rules/index.ts";
import { RANKS } from "../../../../src/engine/cards/faces.ts";
import { at, countWhere } from "../../../../src/engine/lists.ts";
import { MIN_TARGET_PX } from "../../../kit/cards/dimensions.ts";
import { getTeamStyle } from "../../../kit/table/team-style.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { preferences } from "../../../kit/ui/preferences.ts";
import { useSize } from "../../../kit/ui/use-size.ts";
import { t } from "./locales/index.ts";
import { layOutMelds, type MeldLayout } from "./meld-layout.ts";
import { MeldPile } from "./meld-pile.tsx";
import styles from "./melds.module.css";
import type { Moves } from "./moves.ts";
import { getSideName, getTeam, usesBooks } from "./names.ts";
import { getFittingCards, getTargetMelds, type Plan, planAddition } from "./plan.ts";
import { formatCanasta, formatRanks, formatRanksGenitive } from "./terms.ts";
import type { CanastaPosition } from "./types.ts";
import type { RecentCards } from "./use-recent-cards.ts";

interface SideProps {
  readonly position: CanastaPosition;
  readonly side: number;
  readonly recent: RecentCards;
}

interface MeldAreaProps extends SideProps {
  readonly melds: readonly Meld[];
  /** True for the player's own side, whose melds are tap and drop targets. */
  readonly isOwn?: boolean;
  /** Rendered behind the melds. */
  readonly children?: ComponentChildren;
  renderMeld(id: MeldId, layout: MeldLayout): ComponentChildren;
}

/** The minimum width of a read-only meld, at which its rank is still legible. */
const MIN_TILE_WIDTH = 28;

function getMeldLabel({ view }: CanastaPosition, meld: Meld, staged = 0): string {
  const kind = getCanastaKind(meld);
  const name = kind
    ? t("meld.canasta", { canasta: formatCanasta(meld.rank, kind, usesBooks(view)) })
    : t("meld.short", { ranks: formatRanks(meld.rank), ranksGenitive: formatRanksGenitive(meld.rank) });
  return t("meld.label", {
    name,
    count: meld.cards.length,
    wilds: meld.rank === "2" ? 0 : countWhere(meld.cards, isWild),
    staged,
  });
}

function MeldArea({ position, side, melds, isOwn, children, renderMeld }: MeldAreaProps): JSX.Element {
  const { view } = position;
  const { seats, melds: laid } = at(view.sides, side);
  const box = useRef<HTMLElement>(null);
  const size = useSize(box);
  const layOutAtScale = (scale: number): MeldLayout | undefined =>
    size && layOutMelds(melds.length, size, Math.max(isOwn ? MIN_TARGET_PX : 0, MIN_TILE_WIDTH * scale));
  // Falls back to the normal size if large print alone would make the melds scroll.
  const large = layOutAtScale(preferences.value.size);
  const usual = large?.scrolls ? layOutAtScale(1) : undefined;
  const layout = usual && !usual.scrolls ? usual : large;
  // Laid canastas come first. Within each group, melds are ordered by rank.
  const getSortKey = (id: MeldId): number =>
    RANKS.indexOf(at(melds, id).rank) - (laid[id] && isCanasta(laid[id]) ? RANKS.length : 0);
  return (
    <section
      ref={box}
      class={styles.side}
      style={getTeamStyle(getTeam(view, side))}
      aria-label={t("side.melds", { name: getSideName(position, seats) })}
      data-anchor={`side:${side}`}
      data-drop={isOwn ? "side" : undefined}
    >
      {melds.length === 0 && <p class={styles.empty}>{isOwn ? t("side.empty") : t("side.none")}</p>}
      {children}
      {layout && melds.length > 0 && (
        <ul
          class={joinClasses(styles.melds, layout.scrolls && styles.meldsScroll)}
          data-shape={layout.shape}
          tabIndex={layout.scrolls ? 0 : undefined}
          style={{
            "--card-width": `${layout.cardWidth}px`,
            "--cell-width": `${layout.cell.width}px`,
            "--cell-height": `${layout.cell.height}px`,
            "--columns": layout.columns,
          }}
        >
          {[...melds.keys()]
            .sort((a, b) => getSortKey(a) - getSortKey(b))
            .map((id) => (
              <li key={id} data-card-key={`cell:${view.round}:${side}:${id}:${at(melds, id).rank}`}>
                {renderMeld(id, layout)}
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}

/** A side's melds, read-only. */
export function Side(props: SideProps): JSX.Element {
  const { position, side, recent } = props;
  const { melds } = at(position.view.sides, side);
  const renderMeld: MeldAreaProps["renderMeld"] = (id, layout) => (
    <span class={styles.meld} data-testid="meld" role="img" aria-label={getMeldLabel(position, at(melds, id))}>
      <MeldPile
        meld={at(melds, id)}
        name={`${position.view.round}:${side}:${id}`}
        layout={layout}
        staged={[]}
        recent={recent(side, id)}
      />
    </span>
  );
  return <MeldArea {...props} melds={melds} renderMeld={renderMeld} />;
}

/** The player's own melds as buttons, including the staged cards. */
export function OwnSide({
  plan,
  moves,
  ...props
}: SideProps & { readonly plan: Plan; readonly moves: Moves }): JSX.Element {
  const { position, side, recent } = props;
  const { view, step, selected, melds } = plan;
  const melding = step === "play" || step === "take";
  const targetMelds = getTargetMelds(plan, selected);
  const renderMeld: MeldAreaProps["renderMeld"] = (id, layout) => {
    const meld = at(melds, id);
    const staged = meld.staged.map((from) => (from === "pile" ? `claimed:${view.pile.count}` : `held:${from.id}`));
    const fromHand = meld.staged.some((from) => from !== "pile");
    const fittingCards = melding ? getFittingCards(plan, id) : [];
    const isActionable =
      selected.length > 0
        ? targetMelds.includes(id)
        : melding && (fromHand || getTargetMelds(plan, fittingCards).includes(id));
    const label = getMeldLabel(position, meld, staged.length);
    const purpose = t(selected.length === 0 && fromHand ? "meld.takeBack" : "meld.add", { meld: label });
    const hasAction = selected.length > 0 || fromHand || fittingCards.length > 0;
    return (
      <button
        type="button"
        class={joinClasses(
          styles.meld,
          targetMelds.includes(id) && styles.target,
          meld.cards.length < MIN_MELD_SIZE && styles.tooShort,
        )}
        data-testid="meld"
        tabIndex={isActionable ? 0 : -1}
        data-drop={id}
        onClick={() => (hasAction ? moves.tapMeld(id) : showToast(label))}
      >
        <span class="sr-only">{isActionable ? purpose : label}</span>
        <MeldPile
          meld={meld}
          name={`${view.round}:${side}:${id}`}
          layout={layout}
          staged={staged}
          recent={recent(side, id)}
        />
      </button>
    );
  };
  return (
    <MeldArea {...props} melds={melds} renderMeld={renderMeld} isOwn>
      {melding && selected.length > 0 && planAddition(plan, selected)?.isViable && (
        <button
          type="button"
          class={styles.layHere}
          tabIndex={-1}
          aria-label={t("meld.here")}
          onClick={() => moves.stage(selected)}
        />
      )}
    </MeldArea>
  );
}
