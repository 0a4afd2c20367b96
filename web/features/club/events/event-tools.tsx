import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventView } from "../../../../src/protocol/club-responses.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Select } from "../../../kit/ui/fields.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { ConfirmButton } from "../confirm-button.tsx";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, Row, Sheet } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { getTeamSides } from "./entrants-field.tsx";

export interface EventProps extends ClubProps {
  readonly event: EventView;
}

type Choices = { value: string; label: string }[];

/** Returns the members who are not entrants, online members first. */
function listReserves({ club, event }: EventProps): Choices {
  return club.members
    .filter(({ id }) => !event.standings.some(({ player }) => player === id))
    .sort((a, b) => Number(b.here) - Number(a.here))
    .map(({ id, name, here }) => ({ value: id, label: here ? name : `${name} (${t("away")})` }));
}

const createEmptyChoice = (): Choices[number] => ({ value: "", label: t("choose") });

export function SignUp(props: EventProps): JSX.Element {
  const { club, client, event, me } = props;
  const [busy, run] = useClubAction();
  const isOrganiser = club.role === "organiser";
  const others = listReserves(props);
  const signUpPlayer = (player: string): void => run(() => client.signUp(event.id, player));
  return (
    <Sheet title={t("whoPlays", { count: event.entrants })}>
      <ul class={styles.list}>
        {event.standings.map(({ player, name }) => (
          <Row key={player} title={formatPlayerName(name)}>
            {(isOrganiser || player === me.id) && (
              <Button
                kind="quiet"
                icon="close"
                label={t("takeOff", { name: formatPlayerName(name) })}
                onClick={() => run(() => client.withdraw(event.id, player))}
              />
            )}
          </Row>
        ))}
      </ul>
      {getTeamSides(event.format, event.sides) && <small>{t("teamsByList")}</small>}
      {others.some(({ value }) => value === me.id) && (
        <Button kind="primary" disabled={busy} onClick={() => signUpPlayer(me.id)}>
          {t("signUp")}
        </Button>
      )}
      {isOrganiser && others.length > 0 && (
        <Select
          key={others.length}
          label={t("addPlayer")}
          value=""
          choices={[createEmptyChoice(), ...others]}
          onChange={(player) => player && signUpPlayer(player)}
        />
      )}
    </Sheet>
  );
}

function ReplaceDialog({ onClose, ...props }: EventProps & { readonly onClose: () => void }): JSX.Element {
  const { client, event } = props;
  const [player, setPlayer] = useState("");
  const [by, setBy] = useState("");
  const [busy, run] = useClubAction();
  const entrants = event.standings.map((standing) => ({
    value: standing.player,
    label: formatPlayerName(standing.name),
    ...standing,
  }));
  const hasWithdrawn = entrants.some((standing) => standing.player === player && standing.withdrawn);
  // Choosing `player` as their own replacement reinstates them if withdrawn, and otherwise withdraws them.
  const self = { value: player, label: hasWithdrawn ? t("bringBack") : t("noReplacement") };
  const successors = [createEmptyChoice(), ...listReserves(props), ...(player ? [self] : [])];
  const isReady = player !== "" && by !== "" && successors.some(({ value }) => value === by);
  const replacePlayer = (): Promise<unknown> =>
    by === player && !hasWithdrawn ? client.withdraw(event.id, player) : client.replacePlayer(event.id, { player, by });
  const actions = (
    <Button kind="primary" disabled={busy || !isReady} onClick={() => run(() => replacePlayer().then(onClose))}>
      {t("save")}
    </Button>
  );
  const selectReplacedPlayer = (replaced: string): void => {
    setPlayer(replaced);
    if (by === player) setBy("");
  };
  return (
    <Dialog title={t("replacePlayer")} onClose={onClose} actions={actions}>
      <div class="stack">
        <Select
          label={t("whoLeaves")}
          value={player}
          choices={[createEmptyChoice(), ...entrants.sort((a, b) => a.label.localeCompare(b.label))]}
          onChange={selectReplacedPlayer}
        />
        <Select label={t("whoComes")} help={t("replaceHelp")} value={by} choices={successors} onChange={setBy} />
      </div>
    </Dialog>
  );
}

/** The actions available to this member in an unfinished event. */
export function EventTools(props: EventProps): JSX.Element | null {
  const { club, client, event, me } = props;
  const [replacing, setReplacing] = useState(false);
  const [busy, run] = useClubAction();
  const isOrganiser = club.role === "organiser";
  const playing = event.status === "playing";
  const isEntrant = playing && event.standings.some(({ player, withdrawn }) => player === me.id && !withdrawn);
  if (event.status === "finished" || !(isOrganiser || isEntrant)) return null;
  return (
    <div class={joinClasses("row even", styles.tools)}>
      {isOrganiser && !playing && (
        <Button kind="primary" disabled={busy} onClick={() => run(() => client.startEvent(event.id))}>
          {t("startNow")}
        </Button>
      )}
      {isOrganiser && playing && (
        <Button small icon="people" onClick={() => setReplacing(true)}>
          {t("replacePlayer")}
        </Button>
      )}
      {isEntrant && <ConfirmButton icon="leave" messageId="withdraw" action={() => client.withdraw(event.id, me.id)} />}
      {isOrganiser && (
        <ConfirmButton
          danger
          icon="flag"
          messageId={playing ? "endEvent" : "cancelEvent"}
          action={() => client.endEvent(event.id)}
        />
      )}
      {replacing && <ReplaceDialog {...props} onClose={() => setReplacing(false)} />}
    </div>
  );
}
