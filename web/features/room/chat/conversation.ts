import { signal } from "@preact/signals";
import type { Snapshot } from "../../../../src/client/types.ts";
import type { Command } from "../../../../src/protocol/client-frames.ts";
import type { ChatLine } from "../../../../src/protocol/server-frames.ts";
import type { StoredRoom } from "../../../kit/room/stored-rooms.ts";
import { loadStored, saveStored } from "../../../kit/ui/storage.ts";
import { t } from "../locales/index.ts";

const PHRASE_IDS = [
  "hello",
  "good-luck",
  "well-played",
  "thanks",
  "oops",
  "thinking",
  "right-back",
  "good-game",
] as const;

export function getUnmutedLines({ chat }: Snapshot, { mutedPeople }: StoredRoom): ChatLine[] {
  return chat.filter(({ from }) => !mutedPeople?.includes(from.id));
}

/** Returns the line's text, translated if it is a known quick phrase. */
export function getLineText({ text, phrase }: ChatLine): string {
  return getPhrases().find(({ id }) => id === phrase)?.text ?? text;
}

export function getPhrases(): { id: string; text: string }[] {
  return PHRASE_IDS.map((id) => ({ id, text: t(`phrases.${id}`) }));
}

interface UnsentLine {
  readonly text: string;
}

/** The chat draft and the unacknowledged lines. They survive the deal, a disconnection and a reload. */
export class Conversation {
  readonly open = signal(false);
  readonly draft = signal("");
  readonly unsent = signal<readonly UnsentLine[]>([]);
  readonly #storageKey: string;
  readonly #command: (command: Command) => Promise<boolean>;

  constructor(code: string, command: (command: Command) => Promise<boolean>) {
    this.#storageKey = `draft:${code}`;
    this.#command = command;
    this.draft.value = loadStored<string>(this.#storageKey) ?? "";
  }

  setDraft(text: string): void {
    this.draft.value = text;
    // Unacknowledged lines are stored as part of the draft, so a reload restores them but never resends them.
    saveStored(this.#storageKey, [...this.unsent.value.map((line) => line.text), text].join(" ").trim() || undefined);
  }

  async send(): Promise<void> {
    const line = { text: this.draft.value };
    this.unsent.value = [...this.unsent.value, line];
    this.setDraft("");
    const sent = await this.#command({ type: "chat", ...line });
    this.unsent.value = this.unsent.value.filter((other) => other !== line);
    this.setDraft(sent ? this.draft.value : `${line.text} ${this.draft.value}`.trim());
  }

  sendPhrase(phrase: string): void {
    const found = getPhrases().find(({ id }) => id === phrase);
    if (found) void this.#command({ type: "chat", text: found.text, phrase });
  }
}
