import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigateHome, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Toggle } from "../../../kit/ui/fields.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { ConfirmButton } from "../confirm-button.tsx";
import { listGameChoices } from "../games.ts";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, Row, Sheet } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { RulesField } from "../rules-field.tsx";

type Member = ClubProps["club"]["members"][number];

function MemberDialog({
  client,
  me,
  member,
  onClose,
}: ClubProps & { member: Member; onClose: () => void }): JSX.Element {
  const [, run] = useClubAction();
  const { id, name, role } = member;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <Toggle
          label={t("organiser")}
          help={t("organiserHelp")}
          value={role === "organiser"}
          onChange={(isOrganiser) => run(() => client.setRole(id, isOrganiser ? "organiser" : "member"))}
        />
        {id !== me.id && (
          <div class="row even">
            <ConfirmButton danger messageId="remove" name={name} action={() => client.remove(id)} />
            <ConfirmButton danger messageId="ban" name={name} action={() => client.ban(id)} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

function BannedList({ club: { banned = [] }, client }: ClubProps): JSX.Element | null {
  const [busy, run] = useClubAction();
  if (banned.length === 0) return null;
  return (
    <Sheet title={t("banned")}>
      <ul class={styles.list}>
        {banned.map(({ player, name }) => (
          <Row key={player} title={formatPlayerName(name)}>
            <Button small disabled={busy} onClick={() => run(() => client.liftBan(player))}>
              {t("liftBan")}
            </Button>
          </Row>
        ))}
      </ul>
    </Sheet>
  );
}

export function MembersTab(props: ClubProps): JSX.Element {
  const { club, client, me } = props;
  const [selectedId, setSelectedId] = useState<string>();
  const isOrganiser = club.role === "organiser";
  const selectedMember = isOrganiser && club.members.find(({ id }) => id === selectedId);
  const describeMember = ({ role, here }: Member): string =>
    [role === "organiser" && t("organiser"), here && t("isHere")].filter(Boolean).join(" · ");
  return (
    <div class={styles.columns}>
      <Sheet title={t("memberCount", { count: club.members.length })}>
        <ul class={styles.list}>
          {club.members.map((member) => (
            <Row key={member.id} title={member.name} note={describeMember(member)}>
              {isOrganiser && (
                <Button
                  kind="quiet"
                  icon="pencil"
                  label={t("manage", { name: member.name })}
                  onClick={() => setSelectedId(member.id)}
                />
              )}
            </Row>
          ))}
        </ul>
        {club.role && (
          <ConfirmButton
            danger
            icon="leave"
            messageId={club.members.length === 1 ? "deleteClub" : "leaveClub"}
            action={() => runIfStillOnPage(client.remove(me.id), navigateHome)}
          />
        )}
      </Sheet>
      <div class="stack">
        <BannedList {...props} />
        {listGameChoices().map(({ value: game, label }) => (
          <Sheet key={game} title={t("houseRulesOf", { game: label })}>
            <RulesField game={game} options={club.houseRules[game]} />
          </Sheet>
        ))}
      </div>
      {selectedMember && <MemberDialog {...props} member={selectedMember} onClose={() => setSelectedId(undefined)} />}
    </div>
  );
}
