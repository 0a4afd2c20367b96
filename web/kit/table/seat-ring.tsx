import type { ComponentChildren, JSX } from "preact";
import { joinClasses } from "../ui/classes.ts";
import { t } from "./locales/index.ts";
import { layOutSeats } from "./seat-layout.ts";
import styles from "./seat-ring.module.css";

export interface SeatRingProps {
  /** From 2 to 8, including `nearSeat`. */
  readonly seatCount: number;
  /** The viewer's seat, which the ring leaves out: the hand stands for it. */
  readonly nearSeat: number;
  /** Usually returns a `SeatBadge`. */
  readonly renderSeat: (seat: number) => ComponentChildren;
  readonly class?: string | undefined;
  /** The middle of the table. */
  readonly children?: ComponentChildren;
}

/** With more seats than this, a small table has two rows of badges, and a large one keeps them compact. */
const MAX_UNCROWDED_SEATS = 4;

/**
 * The other players, in the order of play: around `children` on a large table, and above them on a small one.
 *
 * @example
 * <SeatRing seatCount={6} nearSeat={seat ?? 0} renderSeat={(index) => <SeatBadge seat={index} name={names[index]} />}>
 *   <Fan>{trickCards}</Fan>
 * </SeatRing>
 */
export function SeatRing({ seatCount, nearSeat, renderSeat, class: className, children }: SeatRingProps): JSX.Element {
  const { topCount, sideCount, positions } = layOutSeats(seatCount, nearSeat);
  const isCrowded = seatCount > MAX_UNCROWDED_SEATS;
  const style = {
    "--strip-columns": isCrowded ? Math.ceil(positions.length / 2) : positions.length,
    "--top-columns": Math.max(1, topCount),
    "--side-rows": Math.max(1, sideCount),
  };
  return (
    <div class={joinClasses(styles.ring, className)} style={style} data-crowded={isCrowded || undefined}>
      <ul class={styles.seats} aria-label={t("others")} data-part="seats">
        {positions.map(({ seat, edge, row, column }) => (
          <li key={seat} data-edge={edge} style={{ "--seat-area": `${row} / ${column}` }}>
            {renderSeat(seat)}
          </li>
        ))}
      </ul>
      {children && (
        <div class={styles.center} data-part="ring-center">
          {children}
        </div>
      )}
    </div>
  );
}
