import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../../../src/engine/lists.ts";
import type { Rival, Standing } from "../../../../src/protocol/club-responses.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Choice, Select } from "../../../kit/ui/fields.tsx";
import { saveFile } from "../../../kit/ui/save-file.ts";
import type { ClubProps } from "../club-provider.tsx";
import { DEFAULT_GAME, listGameChoices } from "../games.ts";
import layoutStyles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, PagedList, Ranking, Row, Sheet } from "../parts.tsx";
import rankingStyles from "../ranking.module.css";
import { useClubAction, useClubList } from "../requests.ts";

interface SeasonProps extends ClubProps {
  readonly game: string;
  readonly season: number;
}

function formatRivalRecord({ against, with: together }: Rival): string {
  const lines = [
    against.played > 0 && t("against", { won: against.won, lost: against.lost }),
    together.played > 0 && t("together", { won: together.won, lost: together.lost }),
  ];
  return lines.filter(Boolean).join(" · ");
}

function HeadToHead({ game, of, onClose, ...props }: SeasonProps & { of: Standing; onClose: () => void }): JSX.Element {
  const rivals = useClubList(props, ["head-to-head", game, of.player], (client) => client.headToHead(game, of.player));
  return (
    <Dialog title={t("headToHead", { name: formatPlayerName(of.name) })} onClose={onClose}>
      <PagedList pages={rivals} empty={t("noRivals")}>
        <ul class={layoutStyles.list}>
          {rivals.items.map((rival) => (
            <Row key={rival.player} title={formatPlayerName(rival.name)} note={formatRivalRecord(rival)} />
          ))}
        </ul>
      </PagedList>
    </Dialog>
  );
}

function Season(props: SeasonProps): JSX.Element {
  const { client, me, game, season } = props;
  const standings = useClubList(props, ["standings", game, season], (reader, after) =>
    reader.standings(game, { season, after }),
  );
  const [selected, setSelected] = useState<Standing>();
  const [busy, run] = useClubAction();
  const downloadCsv = (): void =>
    run(async () => saveFile(`${game}-${season}.csv`, await client.standingsCsv(game, season)), { isReadOnly: true });
  const rows = standings.items.map((standing) => ({
    ...standing,
    name: (
      <button type="button" class={rankingStyles.nameButton} onClick={() => setSelected(standing)}>
        {formatPlayerName(standing.name)}
      </button>
    ),
    cells: [
      standing.played,
      standing.won,
      standing.rated > 0 ? formatNumber(Math.round(standing.rating * 10) / 10) : "–",
    ],
  }));
  const tools = rows.length > 0 && (
    <Button small icon="download" disabled={busy} onClick={downloadCsv}>
      {t("csv")}
    </Button>
  );
  return (
    <Sheet title={t("season", { season })} tools={tools}>
      <PagedList pages={standings} empty={t("noStandings")}>
        <Ranking label={t("tabs.standings")} columns={[t("played"), t("won"), t("rating")]} rows={rows} me={me.id} />
        <small>{t("ratingHelp")}</small>
      </PagedList>
      {selected && <HeadToHead {...props} of={selected} onClose={() => setSelected(undefined)} />}
    </Sheet>
  );
}

export function StandingsTab(props: ClubProps): JSX.Element {
  const latest = props.club.season;
  const [game, setGame] = useState(props.club.events[0]?.game ?? DEFAULT_GAME);
  const [season, setSeason] = useState(latest);
  const seasons = range(latest).map((offset) => ({
    value: latest - offset,
    label: t("season", { season: latest - offset }),
  }));
  return (
    <div class={joinClasses("stack", layoutStyles.single)}>
      <Choice label={t("game")} value={game} choices={listGameChoices()} onChange={setGame} />
      {latest > 1 && <Select label={t("whichSeason")} value={season} choices={seasons} onChange={setSeason} />}
      <Season key={`${game} ${season}`} {...props} game={game} season={season} />
    </div>
  );
}
