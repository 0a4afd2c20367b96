import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS } from "../../../../src/domain/club/formats/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { CLUB_LIMITS } from "../../../../src/protocol/club-limits.ts";
import { getEventPath } from "../../../../src/protocol/club-links.ts";
import type { FormatId } from "../../../../src/protocol/club-requests.ts";
import { cleanText } from "../../../../src/protocol/text.ts";
import { findGameEntry } from "../../../kit/game/registry.ts";
import { formatDuration } from "../../../kit/i18n/format.ts";
import { navigate, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Choice, Select } from "../../../kit/ui/fields.tsx";
import { t as settings } from "../../room/settings/locales/index.ts";
import type { ClubProps } from "../club-provider.tsx";
import { DEFAULT_GAME, listGameChoices } from "../games.ts";
import layoutStyles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { TextField, validateLength } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { RulesField } from "../rules-field.tsx";
import { EntrantsField, getTeamSides, useEntrants } from "./entrants-field.tsx";
import styles from "./new-event.module.css";
import { useEventRules } from "./use-event-rules.ts";

const FORMAT_IDS: readonly FormatId[] = ["rotating", "duplicate", "knockout"];
const NO_SHOW_SECONDS = [60, 120, 300, 600, 1800];
const TURN_SECONDS = [null, 30, 60, 120, 300];

interface Draft {
  readonly game: string;
  readonly format: FormatId;
  readonly name: string;
  readonly rounds: number;
  /** A `datetime-local` value. Undefined starts the event immediately. */
  readonly startsAt?: string;
  readonly fill: "bots" | "byes";
  readonly noShowSeconds: number;
  readonly turnSeconds: number | null;
}

interface DraftProps {
  readonly draft: Draft;
  readonly edit: (changes: Partial<Draft>) => void;
}

function StartTimeField({ draft: { startsAt }, edit: updateDraft }: DraftProps): JSX.Element {
  return (
    <>
      <Choice
        label={t("when")}
        help={startsAt === undefined ? undefined : t("laterHelp")}
        value={startsAt !== undefined}
        choices={[false, true].map((value) => ({ value, label: value ? t("later") : t("now") }))}
        onChange={(later) => updateDraft({ startsAt: later ? "" : undefined })}
      />
      {startsAt !== undefined && (
        <input
          type="datetime-local"
          aria-label={t("startTime")}
          value={startsAt}
          onInput={(event) => updateDraft({ startsAt: event.currentTarget.value })}
        />
      )}
    </>
  );
}

function AdvancedFields({ draft, edit: updateDraft }: DraftProps): JSX.Element {
  const listDurationChoices = <Seconds extends number | null>(
    all: readonly Seconds[],
  ): { value: Seconds; label: string }[] =>
    all.map((value) => ({ value, label: value === null ? settings("off") : formatDuration(value) }));
  return (
    <>
      {!FORMATS[draft.format].isElimination && (
        <Choice
          label={t("shortTable")}
          value={draft.fill}
          choices={(["bots", "byes"] as const).map((value) => ({ value, label: t(`fills.${value}`) }))}
          onChange={(fill) => updateDraft({ fill })}
        />
      )}
      <Select
        label={t("waitFor")}
        help={t("waitForHelp")}
        value={draft.noShowSeconds}
        choices={listDurationChoices(NO_SHOW_SECONDS)}
        onChange={(noShowSeconds) => updateDraft({ noShowSeconds })}
      />
      {findGameEntry(draft.game)?.takesTurns && (
        <Select
          label={settings("turnClock")}
          value={draft.turnSeconds}
          choices={listDurationChoices(TURN_SECONDS)}
          onChange={(turnSeconds) => updateDraft({ turnSeconds })}
        />
      )}
    </>
  );
}

function validateDraft({ name, startsAt }: Draft, players: number): string | undefined {
  const { fewestEntrants: fewest, mostEntrants: most, nameLength } = CLUB_LIMITS;
  if (startsAt === "") return t("timeNeeded");
  if (players > most || (startsAt === undefined && players < fewest))
    return t("refusals.entrant-count", { fewest, most, count: players });
  return validateLength(name, nameLength);
}

export function NewEventDialog({ club, client, onClose }: ClubProps & { readonly onClose: () => void }): JSX.Element {
  const [draft, setDraft] = useState<Draft>({
    ...{ game: club.events[0]?.game ?? DEFAULT_GAME, format: "rotating", name: "", rounds: 3 },
    ...{ fill: "bots", noShowSeconds: 300, turnSeconds: 120 },
  });
  const updateDraft = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));
  const { game, format, startsAt } = draft;
  const entrants = useEntrants(club, startsAt === undefined ? "here" : "nobody");
  const [rules, changeRules] = useEventRules(client, game, format);
  const [busy, run] = useClubAction();
  const validationError = validateDraft(draft, entrants.players.length);

  const createEvent = (): void =>
    run(() => {
      const created = client.createEvent({
        ...draft,
        name: cleanText(draft.name) || undefined,
        options: rules && Object.assign({}, rules.options),
        players: [...entrants.players],
        startsAt: startsAt && new Date(startsAt).toISOString(),
        turnSeconds: findGameEntry(game)?.takesTurns ? draft.turnSeconds : null,
      });
      return runIfStillOnPage(created, ({ id }) => navigate(getEventPath(club.id, id)));
    });
  const actions = (
    <div class={joinClasses("stack", styles.submit)}>
      <small role="status">{validationError}</small>
      <Button kind="primary" disabled={busy || validationError !== undefined} onClick={createEvent}>
        {startsAt === undefined ? t("startEvent") : t("scheduleEvent")}
      </Button>
    </div>
  );
  return (
    <Dialog title={t("newEvent")} onClose={onClose} actions={actions}>
      <div class="stack">
        <Choice
          label={t("game")}
          value={game}
          choices={listGameChoices()}
          onChange={(value) => updateDraft({ game: value })}
        />
        <Choice
          label={t("format")}
          help={t(`formats.${format}.help`)}
          value={format}
          choices={FORMAT_IDS.map((value) => ({ value, label: t(`formats.${value}.short`) }))}
          onChange={(value) => updateDraft({ format: value })}
        />
        {!FORMATS[format].isElimination && (
          <Select
            label={t("rounds")}
            value={draft.rounds}
            choices={range(CLUB_LIMITS.rounds).map((index) => ({ value: index + 1, label: String(index + 1) }))}
            onChange={(rounds) => updateDraft({ rounds })}
          />
        )}
        <fieldset class="field">
          <legend>{t("eachMatch")}</legend>
          <RulesField brief key={game} game={game} options={rules?.options} onChange={changeRules} />
        </fieldset>
        <StartTimeField draft={draft} edit={updateDraft} />
        <EntrantsField {...entrants} members={club.members} teamSides={rules && getTeamSides(format, rules.sides)} />
        <details class={layoutStyles.details}>
          <summary>{t("nameAndClocks")}</summary>
          <div class="stack">
            <TextField
              label={t("eventName")}
              value={draft.name}
              placeholder={t(`formats.${format}.name`)}
              error={validateLength(draft.name, CLUB_LIMITS.nameLength)}
              onChange={(name) => updateDraft({ name })}
            />
            <AdvancedFields draft={draft} edit={updateDraft} />
          </div>
        </details>
      </div>
    </Dialog>
  );
}
