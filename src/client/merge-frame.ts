import { LIMITS } from "../protocol/limits.ts";
import type { Snapshot } from "./types.ts";

/** Fields that apply to one frame only, so the next snapshot must not inherit them. */
const TRANSIENT_FIELDS = { ack: undefined, hint: undefined, playedFor: undefined, recent: undefined };

/** `frame` may omit only those details that `last` already has. */
export function mergeFrame<Id>(last: Snapshot<Id> | undefined, frame: Snapshot<Id>, resync: boolean): Snapshot<Id> {
  const merged = { ...last, ...TRANSIENT_FIELDS, ...frame, moreHistory: undefined, moreChat: undefined, resync };
  return {
    ...merged,
    history: frame.moreHistory ? [...merged.history, ...frame.moreHistory] : merged.history,
    chat: frame.moreChat ? [...merged.chat, ...frame.moreChat].slice(-LIMITS.chatLines) : merged.chat,
  };
}
