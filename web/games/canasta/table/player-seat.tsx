import type { JSX } from "preact";
import { getPartnerSeat, getSeatToAct } from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import { SeatBadge, type SeatCards } from "../../../kit/table/seat-badge.tsx";
import { t } from "./locales/index.ts";
import { Footprint } from "./marks.tsx";
import { getSeatName, getSideIndex, getTeam } from "./names.ts";
import type { CanastaTableProps } from "./types.ts";

interface SeatProps {
  readonly table: CanastaTableProps;
  readonly seat: Seat;
}

/** With this many cards or fewer and no foot, a player may be about to go out. */
const LOW_CARD_COUNT = 2;

function getSeatRole({ table: { view, seats, options }, seat }: SeatProps): string | undefined {
  if (seats[seat]?.standIn) return t("seat.standIn");
  if (seats[seat]?.online === false) return t("seat.offline");
  if (seats[seat]?.program) return t("seat.program");
  if (view.footCounts?.[seat] === 0) return t("seat.onFoot");
  if (view.seat !== null && getPartnerSeat(seat, options.players) === view.seat) return t("seat.partner");
  return view.dealer === seat ? t("seat.dealer") : undefined;
}

function getSeatCards({ table: { view }, seat }: SeatProps): SeatCards {
  const count = view.handCounts[seat] ?? 0;
  const [foot = 0, bonus = 0] = [view.footCounts?.[seat], view.bonusCounts?.[seat]];
  const labels = [
    t("cards", { count }),
    foot > 0 && t("seat.foot", { count: foot }),
    bonus > 0 && t("seat.bonus", { count: bonus }),
  ];
  return {
    count,
    label: labels.filter(Boolean).join(", "),
    warning: count <= LOW_CARD_COUNT && foot === 0,
    reserve: foot > 0 ? <Footprint /> : bonus > 0 && <b>+{bonus}</b>,
  };
}

export function PlayerSeat(props: SeatProps): JSX.Element {
  const { table, seat } = props;
  const { view, options, seats, timers, readOnly } = table;
  const isActive = getSeatToAct(view, options.players) === seat;
  return (
    <SeatBadge
      seat={seat}
      name={getSeatName(table, seat)}
      team={getTeam(view, getSideIndex(view, seat))}
      bot={seats[seat]?.bot}
      status={getSeatRole(props)}
      offline={seats[seat]?.online === false}
      active={isActive}
      timer={isActive ? timers.find((timer) => timer.seat === seat) : undefined}
      cards={seat !== view.seat || readOnly ? getSeatCards(props) : undefined}
      remark={table.said?.findLast((remark) => remark.seat === seat)}
    />
  );
}
