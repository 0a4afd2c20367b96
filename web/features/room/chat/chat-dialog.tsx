import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { cleanText, countGraphemes, displayName } from "../../../../src/protocol/text.ts";
import { t as tError } from "../../../kit/network/locales/index.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomProps } from "../room-props.ts";
import styles from "./chat-dialog.module.css";
import { type Conversation, getLineText, getPhrases, getUnmutedLines } from "./conversation.ts";
import { t } from "./locales/index.ts";

function Composer({ conversation }: { readonly conversation: Conversation }): JSX.Element {
  const text = conversation.draft.value;
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const length = countGraphemes(cleanText(text));
    if (length > LIMITS.chatLength)
      showToast(tError("refusals.chat-too-long", { limit: LIMITS.chatLength }), "problem");
    else if (length > 0) void conversation.send();
    else if (text) showToast(tError("refusals.empty-text"), "problem");
  };
  return (
    <form class={styles.composer} onSubmit={handleSubmit}>
      <input
        type="text"
        autofocus
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t("message")}
        value={text}
        onInput={(event) => conversation.setDraft(event.currentTarget.value)}
      />
      <Button submit kind="primary">
        {t("send")}
      </Button>
    </form>
  );
}

export function ChatDialog({ session, state, latest }: RoomProps): JSX.Element {
  const { conversation } = session;
  const lines = getUnmutedLines(latest, state.storedRoom);
  const unsent = conversation.unsent.value;
  const newest = lines.at(-1)?.rev;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    end.current?.scrollIntoView({ block: "nearest" });
    session.updateStoredRoom({ chatRead: newest });
  }, [newest, unsent]);
  const closeChat = (): void => {
    conversation.open.value = false;
  };
  return (
    <Dialog title={tRoom("chat")} onClose={closeChat} actions={<Composer conversation={conversation} />}>
      <ol class={styles.chatLines}>
        {lines.map((line) => (
          <li key={line.rev} class={joinClasses(line.from.id === latest.you.id && styles.chatOwn)}>
            <b>{displayName(line.from)}</b> <span dir="auto">{getLineText(line)}</span>
          </li>
        ))}
        {unsent.map((line) => (
          <li key={line} class={joinClasses(styles.chatOwn, styles.chatUnsent)}>
            <span dir="auto">{line.text}</span>{" "}
            <small>{state.status === "open" ? t("sending") : t("waitsForLink")}</small>
          </li>
        ))}
      </ol>
      {lines.length + unsent.length === 0 && <p class="soft empty">{t("noChat")}</p>}
      <fieldset class={styles.chatPhrases} aria-label={t("quickPhrases")}>
        {getPhrases().map(({ id, text }) => (
          <Button key={id} small onClick={() => conversation.sendPhrase(id)}>
            {text}
          </Button>
        ))}
      </fieldset>
      <div ref={end} class={styles.chatMute}>
        <Toggle
          label={t("muteChat")}
          value={state.storedRoom.chatMuted === true}
          onChange={(chatMuted) => session.updateStoredRoom({ chatMuted })}
        />
      </div>
    </Dialog>
  );
}
