import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameEntry } from "../../kit/game/contract.ts";
import { GameCard } from "../../kit/game/game-card.tsx";
import { getGameText } from "../../kit/game/registry.ts";
import { RulesDialog } from "../../kit/game/rules-dialog.tsx";
import { showError } from "../../kit/network/errors.ts";
import { t as tCommon } from "../../kit/page/locales/index.ts";
import { createAndOpenRoom } from "../../kit/room/create-room.ts";
import type { PendingAction } from "../../kit/room/stored-rooms.ts";
import { navigate } from "../../kit/routing/navigation.ts";
import { getRoomPath } from "../../kit/routing/paths.ts";
import { player } from "../../kit/session/identity.ts";
import { Slot } from "../../kit/slot.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import styles from "./game-panel.module.css";
import { t } from "./locales/index.ts";

type StartMode = PendingAction | "friends";

async function openRoom(entry: GameEntry, mode: StartMode): Promise<void> {
  const options = mode === "friends" ? entry.withFriends : entry.quickStart.options;
  const settings = mode === "friends" ? entry.friendsSettings : undefined;
  // Prefetches during the request. A failure is reported when the module is needed.
  import("../room/room-page.tsx").catch(() => undefined);
  if (mode === "deal") entry.loadTable().catch(() => undefined);
  await createAndOpenRoom({ game: entry.id, options, settings }, mode === "friends" ? undefined : mode);
}

interface GamePanelProps {
  readonly entry: GameEntry;
  /** The room code of an unfinished solo match. */
  readonly resume: string | undefined;
}

export function GamePanel({ entry, resume }: GamePanelProps): JSX.Element {
  const text = getGameText(entry);
  const titleId = useId();
  const [busy, setBusy] = useState(false);
  const [isRulesOpen, setRulesOpen] = useState(false);
  const createOpenHandler = (mode: StartMode) => (): void => {
    setBusy(true);
    void openRoom(entry, mode)
      .catch(showError)
      .finally(() => setBusy(false));
  };
  return (
    <GameCard entry={entry} labelledBy={titleId}>
      <div class={styles.gameTitle}>
        <h2 id={titleId}>{text.title}</h2>
        {player.value && <Slot name="gameStanding" game={entry.id} />}
      </div>
      <p class="soft">{text.blurb}</p>
      {entry.Setup && <entry.Setup />}
      {entry.links && (
        <div class={joinClasses("row", styles.gameLinks)}>
          {entry.links.map(({ path, getLabel }) => (
            <a key={path} class="button button-quiet button-small" href={path}>
              {getLabel()}
            </a>
          ))}
        </div>
      )}
      <div class={styles.gameButtons} data-testid="game-buttons">
        {resume && (
          <Button kind="primary" icon="play" class={styles.gameResume} onClick={() => navigate(getRoomPath(resume))}>
            {t("resume")}
          </Button>
        )}
        <Button kind={resume ? "plain" : "primary"} disabled={busy} onClick={createOpenHandler("deal")}>
          {text.quickStart}
        </Button>
        <Button disabled={busy} onClick={createOpenHandler("friends")}>
          {text.withFriends}
        </Button>
      </div>
      <div class={styles.gameMore}>
        <Button small kind="quiet" icon="rules" onClick={() => setRulesOpen(true)}>
          {tCommon("howToPlay")}
        </Button>
        <Button small kind="quiet" icon="settings" disabled={busy} onClick={createOpenHandler("options")}>
          {tCommon("chooseOptions")}
        </Button>
      </div>

      {isRulesOpen && <RulesDialog entry={entry} onClose={() => setRulesOpen(false)} />}
    </GameCard>
  );
}
