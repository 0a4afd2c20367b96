import type { JSX } from "preact";
import { Chart, Columns, Tiles } from "../../kit/charts/charts.tsx";
import { formatNumber } from "../../kit/i18n/format.ts";
import { language } from "../../kit/i18n/language.ts";
import { Section } from "../../kit/page/section.tsx";
import type { Overview } from "./dashboard.ts";
import { t } from "./locales/index.ts";
import styles from "./operator.module.css";

const DAY_COUNT = 14;
const QUOTAS = ["rowsToday", "requestsToday", "storedBytes"] as const;

export function Activity({ status: { rooms, players, matches, days } }: Overview): JSX.Element {
  const bars = days
    .slice(-DAY_COUNT)
    .map(({ day, started }) => ({ label: String(Number(day.slice(-2))), played: started }));
  return (
    <Section title={t("now")}>
      <Tiles
        tiles={[
          { label: t("activeRooms"), value: rooms.active },
          { label: t("activePlayers"), value: players.active },
          { label: t("online"), value: players.online },
          { label: t("matchesToday"), value: matches.today },
        ]}
      />
      <Columns title={t("byDay")} bars={bars} />
    </Section>
  );
}

export function Health({ status: { errors, outbox, freePlan } }: Overview): JSX.Element {
  return (
    <Section title={t("health")}>
      <Tiles
        tiles={[
          { label: t("errorsToday"), value: errors.today },
          { label: t("backlog"), value: outbox.backlog },
        ]}
      />
      {Object.entries(errors.byCode).map(([code, count]) => (
        <p key={code}>
          <code>{code}</code> × {formatNumber(count)}
        </p>
      ))}
      <Chart title={t("freePlan")}>
        {QUOTAS.map((name) => {
          const share = freePlan[name].estimate / freePlan[name].limit;
          return (
            <label key={name} class={styles.quota}>
              {t(name)}
              <small>{share.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 1 })}</small>
              <meter value={share} low={0.6} high={0.85} optimum={0} />
            </label>
          );
        })}
      </Chart>
    </Section>
  );
}
