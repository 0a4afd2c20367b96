import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newEntropy } from "../../../../src/client/secrets.ts";
import { buildFixedTeams, getTeamSize, type Tournament } from "../../../../src/domain/club/formats/format.ts";
import { FORMATS } from "../../../../src/domain/club/formats/index.ts";
import { Stream } from "../../../../src/engine/random.ts";
import type { FormatId } from "../../../../src/protocol/club-requests.ts";
import type { ClubView } from "../../../../src/protocol/club-responses.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { Button } from "../../../kit/ui/button.tsx";
import layoutStyles from "../layout.module.css";
import { t } from "../locales/index.ts";
import newEventStyles from "./new-event.module.css";

/** Returns `sides` if `format` groups the entrants into teams by their order, and otherwise undefined. */
export function getTeamSides(format: FormatId, sides: Tournament["sides"]): Tournament["sides"] | undefined {
  return FORMATS[format].hasFixedTeams && getTeamSize({ sides }) > 1 ? sides : undefined;
}

export interface Entrants {
  /** Player ids. Consecutive entries form a team. */
  readonly players: readonly string[];
  readonly choose: (players: readonly string[] | undefined) => void;
}

/** Until `choose` is called, `players` tracks the online members, or is empty if `byDefault` is "nobody". */
export function useEntrants({ members }: ClubView, byDefault: "here" | "nobody"): Entrants {
  const [chosen, choose] = useState<readonly string[]>();
  const here = members.flatMap((member) => (member.here && byDefault === "here" ? member.id : []));
  return { players: chosen?.filter((id) => members.some((member) => member.id === id)) ?? here, choose };
}

interface EntrantsFieldProps extends Entrants {
  readonly members: ClubView["members"];
  /** The seats of each side, if the entrants form fixed teams of two or more. */
  readonly teamSides: Tournament["sides"] | undefined;
}

export function EntrantsField({ members, players, choose, teamSides }: EntrantsFieldProps): JSX.Element {
  const getEntrantName = (index: number | null): string =>
    (index === null ? undefined : members.find(({ id }) => id === players[index])?.name) ?? shell("bot");
  const teams =
    teamSides &&
    buildFixedTeams({ sides: teamSides, entrants: players.length }).map((team) => team.map(getEntrantName));
  const toggleEntrant = (id: string): void =>
    choose(players.includes(id) ? players.filter((other) => other !== id) : [...players, id]);
  return (
    <fieldset class="field">
      <legend>{t("whoPlays", { count: players.length })}</legend>
      <div class={newEventStyles.entrants}>
        {members.map(({ id, name, here }) => (
          <label key={id}>
            <input type="checkbox" checked={players.includes(id)} onChange={() => toggleEntrant(id)} />
            <span dir="auto">{name}</span>
            {!here && <small>{t("away")}</small>}
          </label>
        ))}
      </div>
      <div class="row even">
        <Button small onClick={() => choose(members.flatMap(({ id, here }) => (here ? id : [])))}>
          {t("everyoneHere")}
        </Button>
        <Button small onClick={() => choose([])}>
          {t("nobody")}
        </Button>
        {teams && (
          <Button
            small
            repeatable
            icon="shuffle"
            onClick={() => choose(new Stream(newEntropy(), "teams").shuffled(players))}
          >
            {t("drawTeams")}
          </Button>
        )}
      </div>
      {teams && (
        <>
          <ol class={layoutStyles.chips} aria-label={t("teams")}>
            {teams.map((names) => (
              <li key={names.join()}>{names.join(" & ")}</li>
            ))}
          </ol>
          <small>{t("teamsHelp")}</small>
        </>
      )}
    </fieldset>
  );
}
