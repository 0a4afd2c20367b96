import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../../src/protocol/server-frames.ts";
import type { TableProps } from "../../../kit/game/contract.ts";
import { truncateLine } from "../chat/chat.tsx";
import { getPhrases, getUnmutedLines } from "../chat/conversation.ts";
import type { RoomProps } from "../room-props.ts";

const REMARK_MS = 6000;

/** Returns the table props for chat: the lines of the last `REMARK_MS`, and the quick phrases. */
export function useTalk({ session, state, latest }: RoomProps, hasOthers: boolean): Pick<TableProps, "said" | "talk"> {
  const [recentLines, setRecentLines] = useState<readonly ChatLine[]>([]);
  const lastRevision = useRef(latest.rev);
  useEffect(() => {
    const lines = getUnmutedLines(latest, state.storedRoom).filter(({ rev }) => rev > lastRevision.current);
    lastRevision.current = latest.rev;
    if (lines.length === 0) return;
    setRecentLines((earlier) => [...earlier, ...lines]);
    setTimeout(() => setRecentLines((all) => all.filter((line) => !lines.includes(line))), REMARK_MS);
  }, [latest.chat]);
  const said = recentLines.flatMap((line) => {
    const muted = state.storedRoom.chatMuted && line.from.id !== latest.you.id;
    return line.seat === null || muted ? [] : [{ key: line.rev, seat: line.seat, text: truncateLine(line) }];
  });
  const sendPhrase = (id: string): void => session.conversation.sendPhrase(id);
  return { said, talk: hasOthers && latest.you.seat !== null ? { phrases: getPhrases(), say: sendPhrase } : undefined };
}
