import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Remark } from "../game/contract.ts";
import { BotFace } from "../ui/bot-face.tsx";
import { joinClasses } from "../ui/classes.ts";
import { type Clock, Countdown } from "../ui/countdown.tsx";
import { Icon } from "../ui/icon.tsx";
import styles from "./seat-badge.module.css";
import { getTeamStyle } from "./team-style.ts";
import "./tokens.css";

/** A player's hidden cards. */
export interface SeatCards {
  readonly count: number;
  /** The accessible name, such as "5 cards". */
  readonly label: string;
  /** Emphasises the count, for a player who is close to going out. */
  readonly warning?: boolean;
  /** A mark for a second, face-down packet, which only a large table draws. `label` should mention it. */
  readonly reserve?: ComponentChildren;
}

export interface SeatBadgeProps {
  /** Selects the avatar, and names the animation anchor `seat:N`. */
  readonly seat: number;
  readonly name: string;
  /** The index of the team colour. The default is 0. */
  readonly team?: number;
  readonly bot?: boolean | undefined;
  /** A word or two under the name, such as "dealer". */
  readonly status?: string | undefined;
  readonly offline?: boolean;
  /** The seat is to act. Sets `aria-current`. */
  readonly active?: boolean;
  /** Replaces `status`, unless the player is `offline`. */
  readonly timer?: Clock | undefined;
  readonly cards?: SeatCards | undefined;
  /** The player's latest chat line, shown in a bubble for five seconds. */
  readonly remark?: Remark | undefined;
  readonly class?: string | undefined;
}

const MAX_BACKS = 11;
const BUBBLE_MS = 5000;

/** Hidden from screen readers, because the room has already announced the remark. */
function SpeechBubble({ remark }: { readonly remark: Remark | undefined }): JSX.Element | null {
  const [expiredKey, setExpiredKey] = useState<Remark["key"]>();
  useEffect(() => {
    const timer = setTimeout(() => setExpiredKey(remark?.key), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [remark?.key]);
  return remark && remark.key !== expiredKey ? (
    <p key={remark.key} class={styles.bubble} aria-hidden="true" data-part="bubble">
      {remark.text}
    </p>
  ) : null;
}

function CardBacks({ seat, cards }: { readonly seat: number; readonly cards: SeatCards }): JSX.Element {
  const backCount = Math.min(cards.count, MAX_BACKS);
  return (
    <>
      <span class={styles.backs} data-anchor={`seat:${seat}`} role="img" aria-label={cards.label}>
        {Array.from({ length: backCount }, (_, index) => (
          <i key={index} style={{ "--offset": index - (backCount - 1) / 2 }} />
        ))}
        <b class={joinClasses(cards.warning && styles.warning)}>{cards.count}</b>
      </span>
      {cards.reserve && (
        <span class={styles.reserve} aria-hidden="true">
          <i />
          {cards.reserve}
        </span>
      )}
    </>
  );
}

/**
 * One player: avatar, name, status or clock, card count and speech bubble. It adapts to its edge in a `SeatRing`, and
 * also stands alone.
 *
 * @example
 * <SeatBadge seat={1} name="Mei" active={toAct.includes(1)} cards={{ count: 5, label: "5 cards" }} />
 */
export function SeatBadge(props: SeatBadgeProps): JSX.Element {
  const { seat, name, status, offline, timer, cards } = props;
  const [initial] = new Intl.Segmenter().segment(name);
  return (
    <div
      class={joinClasses(styles.seat, offline && styles.offline, props.class)}
      style={{ ...getTeamStyle(props.team ?? 0), "--avatar": `var(--avatar-${seat})` }}
      aria-current={props.active ?? false}
      data-part="seat"
    >
      <span class={styles.name} data-part="seat-name">
        <bdi>{name}</bdi>
        {timer && !offline ? (
          <Countdown timer={timer} />
        ) : (
          status && (
            <small>
              {offline && <Icon name="offline" />}
              {status}
            </small>
          )
        )}
      </span>
      {cards && <CardBacks seat={seat} cards={cards} />}
      <span class={styles.avatar} aria-hidden="true">
        {props.bot ? <BotFace seat={seat} /> : <b>{initial?.segment.toUpperCase()}</b>}
      </span>
      <SpeechBubble remark={props.remark} />
    </div>
  );
}
