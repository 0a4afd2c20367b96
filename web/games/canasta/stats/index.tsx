import type { JSX } from "preact";
import type { CanastaStatistics, Partner } from "../../../../src/games/canasta/statistics.ts";
import type { GameStats, HistoryEntry } from "../../../../src/protocol/players.ts";
import { Bars, Tiles } from "../../../kit/charts/charts.tsx";
import { getStringOption } from "../../../kit/game/statistics.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { t as lobby } from "../lobby/locales/index.ts";
import { t } from "./locales/index.ts";

const PARTNERS_SHOWN = 6;

function getPresetName(id: string): string {
  return lobby.find(`presets.${id}`) ?? id;
}

function getPartnerName({ name, level }: Partner): string {
  return level ? shell("botAt", { level: shell(`levels.${level}`) }) : name;
}

export function Statistics({ stats }: { readonly stats: GameStats & CanastaStatistics }): JSX.Element {
  const partners = stats.partners.toSorted((a, b) => b.played - a.played).slice(0, PARTNERS_SHOWN);
  const presets = Object.entries(stats.presets).map(([id, { bestRound, ...score }]) => ({
    ...score,
    label: getPresetName(id),
    note: bestRound === null ? undefined : t("bestOf", { score: formatNumber(bestRound) }),
  }));
  return (
    <>
      <Tiles
        tiles={[
          { label: t("bestRound"), value: stats.bestRound, setIn: stats.bestRoundIn },
          { label: t("canastas"), value: stats.canastas },
          { label: t("natural"), value: stats.naturalCanastas },
          { label: t("wentOut"), value: stats.wentOut },
        ]}
      />
      <Bars title={t("byPartner")} bars={partners.map((partner) => ({ ...partner, label: getPartnerName(partner) }))} />
      {presets.length > 1 && <Bars title={t("byRules")} bars={presets} />}
    </>
  );
}

export function describeSetup(entry: HistoryEntry): string | undefined {
  const preset = getStringOption(entry, "preset");
  return preset && getPresetName(preset);
}
