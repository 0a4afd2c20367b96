import type { JSX } from "preact";
import { getEventPath } from "../../../../src/protocol/club-links.ts";
import type { EventSummary } from "../../../../src/protocol/club-responses.ts";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { getGameTitle } from "../games.ts";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { Row } from "../parts.tsx";

export function formatEventName({ name, format }: EventSummary): string {
  return name ?? t(`formats.${format}.name`);
}

export function formatEventProgress({ status, cancelled, round, rounds }: EventSummary): string {
  if (status === "finished") return cancelled ? t("endedEarly") : t("finished");
  return status === "waiting" ? t("signUpOpen") : t("roundOf", { round, rounds });
}

export function formatEventDetails(event: EventSummary): string {
  const { game, name, format, entrants, startsAt } = event;
  const details = [
    getGameTitle(game),
    name && t(`formats.${format}.name`),
    t("playerCount", { count: entrants }),
    formatDateTime(startsAt),
  ];
  return details.filter(Boolean).join(" · ");
}

export function EventList({ club, events }: { club: string; events: readonly EventSummary[] }): JSX.Element {
  return (
    <ul class={joinClasses(styles.list, styles.links)}>
      {events.map((event) => (
        <Row
          key={event.id}
          title={<a href={getEventPath(club, event.id)}>{formatEventName(event)}</a>}
          note={formatEventDetails(event)}
        >
          <span class={joinClasses("tag", event.status !== "finished" && "tag-bright")}>
            {formatEventProgress(event)}
          </span>
        </Row>
      ))}
    </ul>
  );
}
