import "./tokens.css";
import type { CSSProperties, JSX } from "preact";
import type { SeatInfo } from "../../../src/protocol/server-frames.ts";
import { getBotIndex } from "../../kit/room/players.ts";
import { BotFace } from "../../kit/ui/bot-face.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import { Icon } from "../../kit/ui/icon.tsx";
import styles from "./avatar.module.css";

const SIDE_COLOUR_COUNT = 4;

/** Sets `--counter` to the colour of the side with index `side`. */
export function getSideStyle(side: number): CSSProperties {
  return { "--counter": `var(--side-${side % SIDE_COLOUR_COUNT})` };
}

/** A chip with the occupant's initial or a bot's face. `colour` is the side index, which partners share. */
export function Avatar({ seat, colour }: { readonly seat: SeatInfo | null; readonly colour?: number }): JSX.Element {
  const away = seat?.kind === "human" && !seat.online;
  const [initial] = new Intl.Segmenter().segment(seat?.name ?? "");
  return (
    <span
      class={joinClasses(styles.avatar, !seat && styles.avatarFree, away && styles.avatarAway)}
      style={colour === undefined ? undefined : getSideStyle(colour)}
      data-part="avatar"
      aria-hidden="true"
    >
      {seat?.kind === "human" && (seat.bot ? <Icon name="bot" /> : initial?.segment.toUpperCase())}
      {seat?.kind === "bot" && <BotFace seat={getBotIndex(seat)} />}
      {!seat && <Icon name="plus" />}
    </span>
  );
}
