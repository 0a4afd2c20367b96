import type { JSX } from "preact";
import {
  type CanastaKind,
  type Card,
  getRuleSet,
  getSideNeeds,
  isOnHand,
  type SideView,
  sumStagedPoints,
} from "../../../../src/engine/canasta/rules/index.ts";
import { at, range } from "../../../../src/engine/lists.ts";
import { SuitSymbol } from "../../../kit/cards/card.tsx";
import { Points } from "../../../kit/table/score-sheet.tsx";
import { getTeamStyle } from "../../../kit/table/team-style.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t } from "./locales/index.ts";
import { Footprint } from "./marks.tsx";
import { KIND_CLASSES } from "./meld-pile.tsx";
import { getSeatName, getTeam } from "./names.ts";
import type { Plan } from "./plan.ts";
import styles from "./side-summary.module.css";
import { formatBooks, formatRanks, formatRanksGenitive } from "./terms.ts";
import type { CanastaPosition } from "./types.ts";

interface NeedsProps {
  readonly position: CanastaPosition;
  readonly side: SideView;
}

const KINDS: readonly CanastaKind[] = ["natural", "mixed", "wild"];

function getSeatsOnHand({ position: { view }, side }: NeedsProps): number[] {
  return side.seats.filter((seat) => isOnHand(view, seat));
}

/** Describes the first unmet requirement for the side to go out. */
function describeNeeds(props: NeedsProps): string {
  const { position, side } = props;
  const { points, canastas, books } = getSideNeeds(side, position.options);
  if (side.melds.length === 0) return t("side.toOpen", { points });
  if (canastas > 0)
    return books ? t("side.booksToGoOut", { books: formatBooks(books) }) : t("side.toGoOut", { count: canastas });
  if (getSeatsOnHand(props).length > 0) return t("side.needsFoot");
  const special = side.melds.find((meld) => getRuleSet(position.options).goingOut.isBlockedBy?.(meld));
  return special
    ? t("side.mustFinish", { ranks: formatRanks(special.rank), ranksGenitive: formatRanksGenitive(special.rank) })
    : t("side.mayGoOut");
}

/** An icon for each book and foot that going out requires, filled once it is made or picked up. */
function Books(props: NeedsProps): JSX.Element | null {
  const { position, side } = props;
  const all = getSideNeeds({ ...side, melds: [] }, position.options).books;
  const missing = getSideNeeds(side, position.options).books;
  if (!all || !missing || side.melds.length === 0) return null;
  return (
    <>
      {KINDS.flatMap((kind) =>
        range(all[kind]).map((index) => (
          <i
            key={kind + index}
            class={joinClasses(styles.book, KIND_CLASSES[kind])}
            data-book={index < all[kind] - missing[kind] ? "made" : "missing"}
          />
        )),
      )}
      {side.seats.map((seat) => (
        <Footprint key={seat} filled={!getSeatsOnHand(props).includes(seat)} />
      ))}
    </>
  );
}

function Progress({ plan: { view, options, staged, step } }: { readonly plan: Plan }): JSX.Element {
  const { have, need } = sumStagedPoints(view, options, staged, step === "take" ? "takePile" : "meld");
  const share = need > 0 ? Math.min(1, have / need) : 1;
  return (
    <span class={joinClasses(styles.progress, share === 1 && styles.reached)} style={{ "--share": share }}>
      {t("side.progress", { have, need })}
    </span>
  );
}

function Threes({
  cards,
  colour,
  name,
}: {
  cards: readonly Card[];
  colour: "red" | "black";
  name: string;
}): JSX.Element | null {
  const suit = colour === "red" ? "H" : "S";
  return cards.length === 0 ? null : (
    <span
      class={joinClasses(styles.three, `suit-${suit}`)}
      role="img"
      aria-label={t(`side.threes.${colour}`, { count: cards.length })}
      data-card-key={`three:${name}:${colour}:${cards.length}`}
    >
      3<SuitSymbol suit={suit} />
      {cards.length > 1 && <small>×{cards.length}</small>}
    </span>
  );
}

interface SideSummaryProps {
  readonly position: CanastaPosition;
  readonly side: number;
  /** Set for the player's own side only. */
  readonly plan?: Plan | undefined;
}

export function SideSummary({ position, side: index, plan }: SideSummaryProps): JSX.Element {
  const { view } = position;
  const side = at(view.sides, index);
  const others = side.seats.filter((seat) => !plan || seat !== view.seat).map((seat) => getSeatName(position, seat));
  const opening = plan?.move && side.melds.length === 0 && side.minimum > 0;
  const name = `${view.round}:${index}`;
  return (
    <div class={styles.summary} style={getTeamStyle(getTeam(view, index))} data-testid="side-summary">
      <h2>
        {side.seats.length > 1 && view.seat !== null && (
          <span class={styles.usOrThem}>{side.seats.includes(view.seat) ? t("side.us") : t("side.them")}</span>
        )}
        <span>
          {t("side.name", { names: (plan ? [t("side.you"), ...others] : others).join(t("side.nameSeparator")) })}
        </span>
      </h2>
      <span class={styles.total}>
        <span class="sr-only">{t("score.total")} </span>
        <Points value={side.total} />
      </span>
      <span class={styles.needs}>
        {opening ? (
          <Progress plan={plan} />
        ) : (
          <>
            <Books position={position} side={side} />
            <span class={styles.needsWords}>{describeNeeds({ position, side })}</span>
          </>
        )}
      </span>
      <span class={styles.threes}>
        <Threes cards={side.redThrees} colour="red" name={name} />
        <Threes cards={side.blackThrees ?? []} colour="black" name={name} />
      </span>
    </div>
  );
}
