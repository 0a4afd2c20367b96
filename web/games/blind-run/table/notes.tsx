import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BlindRunAction, BlindRunEvent, Effect, ShopItem } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { t } from "../locales/index.ts";
import { ActionButton } from "./action-button.tsx";
import { describeEvent } from "./describe.ts";
import { formatLabelled, getPieceName, joinLabels } from "./names.ts";
import styles from "./notes.module.css";
import { type RunPosition, useTable } from "./table-context.ts";
import { WareFace } from "./ware.tsx";

const EVENT_DISPLAY_MS = 2200;
const MAX_LINES = 3;

export function describeHint(hint: BlindRunAction): string {
  const texts: Record<BlindRunAction["type"], string> = {
    selectBlind: t("blinds.play"),
    skipBlind: t("blinds.skip"),
    rerollBoss: t("blinds.rerollBoss"),
    play: t("hints.play"),
    discard: t("hints.discard"),
    orderHand: t("hints.orderHand"),
    sortHand: t(`round.sortBy.${hint.type === "sortHand" ? hint.by : "rank"}`),
    orderJokers: t("hints.orderJokers"),
    cashOut: t("cashOut.collect"),
    buy: t("shop.buy"),
    buyAndUse: t("shop.buyAndUse"),
    reroll: t("shop.reroll"),
    leaveShop: t("shop.leave"),
    sell: t("piece.sell"),
    use: t("piece.use"),
    pick: t("shop.take"),
    skipPack: t("shop.skipPack"),
    continue: t("ending.continue"),
    finish: t("ending.finish"),
    ready: t("versus.ready"),
    unready: t("versus.unready"),
    rivalClock: hint.type === "rivalClock" && hint.running ? t("versus.startClock") : t("versus.pauseClock"),
  };
  return texts[hint.type];
}

/** Describes the bot's suggested action, with a button that sends it. */
export function Hint(): JSX.Element {
  const { hint, run, player, selectedIds } = useTable();
  const cards = hint && "cards" in hint && hint.type !== "orderHand" ? (hint.cards ?? []) : [];
  // A hint about cards refers to the selection, so it is hidden when the selection changes.
  const isCurrent =
    cards.length === 0 || (cards.length === selectedIds.length && cards.every((id) => selectedIds.includes(id)));
  const item = hint && "item" in hint ? getPieceName(hint.item, [], run) : undefined;
  return (
    <div class={styles.hint} data-testid="hint" role="status">
      {hint && isCurrent && (
        <>
          <p>
            <b>{t("hints.title")}</b> {item ? formatLabelled(describeHint(hint), item) : describeHint(hint)}
            <span class="sr-only"> {joinLabels(cards.map((id) => getPieceName(id, player.hand, run)))}</span>
          </p>
          <ActionButton action={hint}>{t("hints.follow")}</ActionButton>
        </>
      )}
    </div>
  );
}

function getEffectWare(effect: Effect): ShopItem | undefined {
  if (effect.kind === "made") return effect.item;
  return "card" in effect ? { ...effect.card, kind: "card" } : undefined;
}

function isNotableEvent(event: BlindRunEvent, { view, seat }: RunPosition): boolean {
  if (event.type === "lifeLost") return event.cause === "clock" || event.seat !== seat;
  // The starter preset has no cash-out phase to report that a blind was beaten.
  if (event.type === "blindOver") return view.phase === "choose-blind";
  // During a round, the changed card is already visible in the hand.
  return event.type === "effect" && !(event.effect.kind === "cardChanged" && view.phase === "playing");
}

/** Briefly shows an action's side effects, such as a level gained, cards changed or a joker destroyed. */
export function EventFeed({
  events,
  position,
}: {
  readonly events: readonly BlindRunEvent[];
  readonly position: RunPosition;
}): JSX.Element | null {
  const [feed, setFeed] = useState<{ lines: readonly string[]; effects: readonly Effect[] }>();
  useLayoutEffect(() => {
    const notableEvents = events.filter((event) => isNotableEvent(event, position));
    const effects = notableEvents.flatMap((event) => (event.type === "effect" ? [event.effect] : []));
    const lines = notableEvents.flatMap((event) =>
      event.type === "effect" && "card" in event.effect ? [] : (describeEvent(event, position) ?? []),
    );
    if (notableEvents.length > 0) setFeed({ lines: [...new Set(lines)], effects });
  }, [events]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setFeed(undefined), Math.max(scaleDuration(EVENT_DISPLAY_MS), EVENT_DISPLAY_MS / 2));
    return () => clearTimeout(timer);
  }, [feed]);
  if (!feed) return null;
  return (
    <div class={styles.eventFeed} aria-hidden="true">
      <div>
        {feed.effects.map((effect, index) => {
          const ware = getEffectWare(effect);
          return (
            ware && (
              <span key={index} class={joinClasses(effect.kind === "cardDestroyed" && styles.destroyed)}>
                <WareFace ware={ware} view={position.view} />
              </span>
            )
          );
        })}
      </div>
      {feed.lines.slice(0, MAX_LINES).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {feed.lines.length > MAX_LINES && <p>…</p>}
    </div>
  );
}
