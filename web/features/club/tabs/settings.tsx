import type { JSX } from "preact";
import { CLUB_LIMITS } from "../../../../src/protocol/club-limits.ts";
import type { ClubChanges } from "../../../../src/protocol/club-requests.ts";
import { TextForm } from "../../../kit/page/text-form.tsx";
import { navigateHome, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { ConfirmButton } from "../confirm-button.tsx";
import { listGameChoices } from "../games.ts";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { Sheet, validateClubName, validateLength } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { RulesField } from "../rules-field.tsx";
import { Webhooks } from "./webhooks.tsx";

export function SettingsTab(props: ClubProps): JSX.Element {
  const { club, client } = props;
  const [busy, run] = useClubAction();
  const notifySaved = (): void => showToast(t("saved"));
  const saveChanges = (changes: ClubChanges): void => run(() => client.update(changes).then(notifySaved));
  const saveButton = (
    <Button submit small disabled={busy}>
      {t("save")}
    </Button>
  );
  return (
    <div class={joinClasses(styles.columns, styles.even)}>
      <div class="stack">
        <Sheet title={t("theClub")}>
          <TextForm
            class={styles.inline}
            label={t("clubName")}
            initial={club.name}
            check={validateClubName}
            onSubmit={(name) => saveChanges({ name })}
          >
            {saveButton}
          </TextForm>
          <TextForm
            class={styles.inline}
            label={t("notes")}
            initial={club.notes}
            check={(input) => validateLength(input, CLUB_LIMITS.notesLength)}
            onSubmit={(notes) => saveChanges({ notes })}
          >
            {saveButton}
          </TextForm>
          <Toggle
            label={t("private")}
            help={t("privateHelp")}
            value={club.private}
            onChange={(value) => saveChanges({ private: value })}
          />
          <div class="row even">
            <ConfirmButton
              messageId="renewInvite"
              action={() => client.renewInvite().then(() => showToast(t("inviteRenewed")))}
            />
            <ConfirmButton messageId="newSeason" action={() => client.startSeason().then(notifySaved)} />
            <ConfirmButton
              danger
              messageId="deleteClub"
              action={() => runIfStillOnPage(client.delete(), navigateHome)}
            />
          </div>
        </Sheet>
        <Webhooks {...props} />
      </div>
      <div class="stack">
        {listGameChoices().map(({ value: game, label }) => (
          <Sheet key={game} title={t("houseRulesOf", { game: label })}>
            <RulesField
              game={game}
              options={club.houseRules[game]}
              onChange={(options) => client.update({ houseRules: { [game]: options } })}
            />
          </Sheet>
        ))}
      </div>
    </div>
  );
}
