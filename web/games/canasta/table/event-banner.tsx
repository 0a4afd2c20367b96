import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  CANASTA_SIZE,
  type CanastaEvent,
  compareCards,
  type Card as Face,
  getSide,
} from "../../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { Card } from "../../../kit/cards/card.tsx";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { PlayingCard } from "../playing-card.tsx";
import { describeEvent } from "./describe.ts";
import styles from "./event-banner.module.css";
import { t } from "./locales/index.ts";
import { Star } from "./marks.tsx";
import { getSeatName, usesBooks } from "./names.ts";
import type { CanastaPosition } from "./types.ts";
import { BIG_PILE } from "./use-sounds.ts";

interface BannerContent {
  readonly kind: "canasta" | "out" | "plain";
  readonly title: string;
  readonly line?: string;
  /** `null` is a face-down card. */
  readonly cards?: readonly (Face | null)[];
}

const BANNER_MS = 2100;
const SPARKS = 12;
const BACKS = range(CANASTA_SIZE).map(() => null);
/** The event types that get a banner, in priority order. */
const NOTABLE = ["roundScored", "canasta", "pickedUp", "tookPile", "asked", "answered"];

function getBannerContent(event: CanastaEvent, position: CanastaPosition): BannerContent | undefined {
  const { view } = position;
  // A move made on the player's behalf names them, and does not say "you".
  const line = describeEvent(event, position.playedFor ? { ...position, seat: null } : position);
  switch (event.type) {
    case "roundScored":
      return { kind: event.sheet.wentOut === null && !event.sheet.specialHand ? "plain" : "out", title: line };
    case "canasta": {
      const cards = getSide(view, event.seat).melds[event.meld]?.cards.toSorted(compareCards).toReversed();
      return {
        kind: "canasta",
        title: usesBooks(view) ? t("moment.book") : t("moment.canasta"),
        line,
        cards: cards?.slice(0, CANASTA_SIZE),
      };
    }
    case "pickedUp":
      return event.from === "foot" ? { kind: "plain", title: line, cards: BACKS } : undefined;
    case "tookPile": {
      if (event.count < BIG_PILE) return undefined;
      const taken = t("moment.pileTaken", { count: event.count, name: getSeatName(position, event.seat) });
      return { kind: "plain", title: t("moment.bigPile"), line: taken, cards: [...BACKS.slice(1), event.top] };
    }
    default:
      return { kind: "plain", title: line };
  }
}

interface EventBannerProps {
  readonly position: CanastaPosition;
  readonly events: readonly CanastaEvent[];
}

/** Shows a notable event across the table. It is hidden from screen readers, as the room has announced the event. */
export function EventBanner({ position, events }: EventBannerProps): JSX.Element | null {
  const [shown, setShown] = useState<BannerContent>();
  useEffect(() => {
    const notable = NOTABLE.flatMap((type) => events.filter((event) => event.type === type));
    const content = notable.map((event) => getBannerContent(event, position)).find((found) => found);
    if (content && scaleDuration(BANNER_MS) > 0) setShown(content);
  }, [events]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), scaleDuration(BANNER_MS));
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const { kind, title, line, cards } = shown;
  return (
    <div
      key={title + line}
      class={styles.banner}
      data-kind={kind}
      style={{ "--duration": `${scaleDuration(BANNER_MS)}ms` }}
      aria-hidden="true"
    >
      {range(kind === "plain" ? 0 : SPARKS).map((index) => (
        <Star
          key={index}
          class={styles.spark}
          style={{ "--angle": `${(index * 360) / SPARKS + 12}deg`, "--distance": `${9 + (index % 3) * 3}em` }}
        />
      ))}
      {cards && (
        <span class={styles.cards}>
          {cards.map((card, index) => (
            <span key={index} style={{ "--offset": index - (cards.length - 1) / 2 }}>
              {card ? <PlayingCard card={card} /> : <Card face={null} label={null} />}
            </span>
          ))}
        </span>
      )}
      <p>
        <b>{title}</b>
        {line}
      </p>
    </div>
  );
}
