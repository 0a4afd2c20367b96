import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAY_MS, PLAYER_LIMITS } from "../../../src/protocol/player-limits.ts";
import { Section } from "../../kit/page/section.tsx";
import sectionsStyles from "../../kit/page/sections.module.css";
import { NameForm } from "../../kit/page/text-form.tsx";
import { navigateHome, runIfStillOnPage } from "../../kit/routing/navigation.ts";
import { setPlayer, signOut } from "../../kit/session/identity.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Confirm } from "../../kit/ui/dialog.tsx";
import { showToast } from "../../kit/ui/notices.tsx";
import { saveFile } from "../../kit/ui/save-file.ts";
import styles from "./data-page.module.css";
import { t } from "./locales/index.ts";
import { type PlayerProps, ProfileScreen } from "./profile-screen.tsx";
import { useProfileAction } from "./requests.ts";
import { completeMergesUnlessBanned } from "./sign-out.ts";

function MyData({ me, client }: PlayerProps): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const [busy, run] = useProfileAction();
  const renamePlayer = async (name: string): Promise<void> => {
    setPlayer({ ...(await client.rename(name)), key: me.key });
    showToast(t("renamed"));
  };
  const downloadExport = async (): Promise<void> =>
    saveFile("baize-my-data.json", await (await client.export()).blob());
  const deletePlayer = async (): Promise<void> => {
    // A player whose merge is pending must be deleted too.
    await completeMergesUnlessBanned();
    await runIfStillOnPage(
      client.delete().then(() => signOut()),
      navigateHome,
    );
    showToast(t("deleted"));
  };
  return (
    <div class={sectionsStyles.grid}>
      <Section title={t("whatIsKept")}>
        <ul class={styles.storedData}>
          {[
            t("kept.1"),
            t("kept.2", { megabytes: PLAYER_LIMITS.replayBytes / 1e6 }),
            t("kept.3"),
            t("kept.4"),
            t("kept.5"),
            t("kept.6", { years: PLAYER_LIMITS.idlePlayerMs / DAY_MS / 365 }),
          ].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <Button icon="download" disabled={busy} onClick={() => run(downloadExport, { isUntimed: true })}>
          {t("exportAll")}
        </Button>
        <Button kind="danger" disabled={busy} onClick={() => setDeleting(true)}>
          {t("deleteAll")}
        </Button>
      </Section>
      <section class="sheet paper stack">
        <NameForm initial={me.name} onSubmit={(name) => run(() => renamePlayer(name))}>
          <Button submit disabled={busy}>
            {t("rename")}
          </Button>
        </NameForm>
        <small>{t("myId", { id: me.id })}</small>
      </section>
      {deleting && (
        <Confirm
          danger
          title={t("deleteAll")}
          confirm={t("deleteForGood")}
          onConfirm={() => run(deletePlayer)}
          onClose={() => setDeleting(false)}
        >
          <p>{t("deleteWarning")}</p>
        </Confirm>
      )}
    </div>
  );
}

export function Page(): JSX.Element {
  return <ProfileScreen tab="data" Body={MyData} />;
}
