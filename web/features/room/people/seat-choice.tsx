import type { JSX } from "preact";
import type { Seat } from "../../../../src/engine/game.ts";
import type { SeatInfo } from "../../../../src/protocol/server-frames.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { getOccupantName } from "../../../kit/room/players.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Avatar } from "../avatar.tsx";
import { t } from "../locales/index.ts";
import styles from "./seat-choice.module.css";

interface SeatChoiceProps {
  readonly seat: Seat;
  readonly occupant: SeatInfo | null;
  readonly colour?: number;
  readonly onClick: () => void;
}

export function SeatChoice({ seat, occupant, colour, onClick }: SeatChoiceProps): JSX.Element {
  return (
    <Button class={styles.seatChoice} onClick={onClick}>
      <Avatar seat={occupant} colour={colour} />
      <span>
        <small>{tCommon("seatNumber", { seat: seat + 1 })}</small>{" "}
        {occupant ? getOccupantName(occupant) : t("freeSeat")}
      </span>
    </Button>
  );
}
