import type { JSX } from "preact";
import { type Card, compareCards } from "../../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { getTeamStyle } from "../../../kit/table/team-style.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { CardFan } from "../playing-card.tsx";
import { t } from "./locales/index.ts";
import { getNearSeat, getSeatName, getSideIndex, getTeam } from "./names.ts";
import styles from "./open-hands.module.css";
import type { CanastaPosition } from "./types.ts";

interface OpenHandsProps {
  readonly position: CanastaPosition;
  readonly hands: readonly (readonly Card[])[];
}

/** Every hand face up, for a replay, in the order of play from the near seat. */
export function OpenHands({ position, hands }: OpenHandsProps): JSX.Element {
  const { view } = position;
  return (
    <ul class={styles.openHands} data-anchor="hand">
      {range(hands.length)
        .map((offset) => (getNearSeat(view) + offset) % hands.length)
        .map((seat) => (
          <li
            key={seat}
            class={joinClasses(seat === view.turn && styles.onTurn)}
            style={getTeamStyle(getTeam(view, getSideIndex(view, seat)))}
          >
            <bdi>{getSeatName(position, seat)}</bdi>
            <CardFan cards={hands[seat]?.toSorted(compareCards) ?? []} />
            {view.faceDown?.[seat]?.length ? (
              <>
                <small>{view.footCounts ? t("hand.foot") : t("hand.bonus")}</small>
                <CardFan cards={view.faceDown[seat].toSorted(compareCards)} />
              </>
            ) : null}
          </li>
        ))}
    </ul>
  );
}
