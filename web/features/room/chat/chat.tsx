import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "../../../../src/protocol/server-frames.ts";
import { displayName } from "../../../../src/protocol/text.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { announce, showToast } from "../../../kit/ui/notices.tsx";
import { playSound } from "../../../kit/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { RoomProps } from "../room-props.ts";
import styles from "./chat.module.css";
import { getLineText, getUnmutedLines } from "./conversation.ts";

const PREVIEW_LENGTH = 90;

export function truncateLine(line: ChatLine): string {
  const graphemes = [...new Intl.Segmenter().segment(getLineText(line))].map(({ segment }) => segment);
  return graphemes.slice(0, PREVIEW_LENGTH).join("") + (graphemes.length > PREVIEW_LENGTH ? "…" : "");
}

/**
 * The chat button with its unread count. A new line also shows as a toast, unless chat is muted or `atSeats` says that
 * the table shows it.
 */
export function Chat({ session, state, latest, atSeats }: RoomProps & { readonly atSeats?: boolean }): JSX.Element {
  const { storedRoom } = state;
  const { open } = session.conversation;
  const receivedLines = storedRoom.chatMuted
    ? []
    : getUnmutedLines(latest, storedRoom).filter(({ from }) => from.id !== latest.you.id);
  const unread = open.value ? 0 : receivedLines.filter(({ rev }) => rev > (storedRoom.chatRead ?? -1)).length;
  const lastRevision = useRef(latest.rev);
  useLayoutEffect(() => {
    const line = receivedLines.at(-1);
    if (line && line.rev > lastRevision.current) {
      const isVisible = open.value || (atSeats && line.seat !== null);
      (isVisible ? announce : showToast)(`${displayName(line.from)}: ${truncateLine(line)}`);
      playSound("chat");
    }
    lastRevision.current = latest.rev;
  });
  const openChat = (): void => {
    open.value = true;
  };
  return (
    <span class={styles.badged}>
      <Button
        kind="quiet"
        icon="chat"
        caption={t("chat")}
        label={unread ? t("chatUnread", { count: unread }) : t("chat")}
        onClick={openChat}
      />
      {unread > 0 && (
        <span class={styles.badge} aria-hidden="true">
          {unread}
        </span>
      )}
    </span>
  );
}
