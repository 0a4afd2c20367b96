import type { JSX } from "preact";
import { createClub } from "../../../src/client/club-client.ts";
import { getClubPath } from "../../../src/protocol/club-links.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import { Screen } from "../../kit/page/screen.tsx";
import { TextForm } from "../../kit/page/text-form.tsx";
import { navigate, runIfStillOnPage } from "../../kit/routing/navigation.ts";
import { loadPlayerClient } from "../../kit/session/client.ts";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import styles from "./layout.module.css";
import { t } from "./locales/index.ts";
import { Sheet, validateClubName } from "./parts.tsx";
import { usePlayerAction } from "./player-action.tsx";

export function Page(): JSX.Element {
  const clubs =
    useServerQuery({
      key: ["my-clubs"],
      refresh: "on-demand",
      fetch: async (signal) => (await (await loadPlayerClient(signal))?.clubs())?.items ?? [],
    }).value ?? [];
  const { busy, run, dialog } = usePlayerAction();
  const submitClub = (name: string): void =>
    run(({ key }) =>
      runIfStillOnPage(createClub(location.origin, key, { name }), ({ id }) => navigate(getClubPath(id))),
    );
  return (
    <Screen title={t("clubs")} class={joinClasses(styles.screen, styles.narrow)}>
      <header class={styles.head}>
        <h1>{t("clubs")}</h1>
        <p class="soft">{t("clubsPitch")}</p>
      </header>
      <Sheet title={t("startClub")}>
        <TextForm label={t("clubName")} input={{ autocomplete: "off" }} check={validateClubName} onSubmit={submitClub}>
          <Button submit kind="primary" disabled={busy}>
            {t("makeClub")}
          </Button>
        </TextForm>
        <small>{t("joinByLink")}</small>
      </Sheet>
      {clubs.length > 0 && (
        <Sheet title={t("yourClubs")}>
          {clubs.map(({ id, name }) => (
            <a key={id} href={getClubPath(id)} class="button button-plain">
              {name}
            </a>
          ))}
        </Sheet>
      )}
      {dialog}
    </Screen>
  );
}
