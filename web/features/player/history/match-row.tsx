import type { JSX } from "preact";
import type { HistoryEntry } from "../../../../src/protocol/players.ts";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { useGameStatistics } from "../game-statistics.ts";
import { t } from "../locales/index.ts";
import { formatParticipants, formatResult, formatScores, getGameTitle } from "../summary/format-match.ts";
import styles from "./history.module.css";

export function MatchRow({ entry }: { readonly entry: HistoryEntry }): JSX.Element {
  const statistics = useGameStatistics(entry.game);
  const title = getGameTitle(entry);
  const when = formatDateTime(entry.endedAt);
  const participants = formatParticipants(entry);
  return (
    <li class="paper">
      <div>
        <p class={styles.matchHead}>
          <span class={joinClasses("tag", entry.won && "tag-bright")}>{formatResult(entry)}</span>
          <strong>{title}</strong>
          {statistics && entry.scores.length > 0 && <b>{(statistics.formatScore ?? formatScores)(entry)}</b>}
        </p>
        {participants && <p>{participants}</p>}
        <small>
          {[when, entry.name, statistics?.describeSetup(entry), entry.reason === "resigned" && t("resigned")]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <p class="row">
          {entry.marks
            .filter((mark) => mark !== "removed")
            .map((mark) => (
              <span key={mark} class="tag">
                {t(`marks.${mark}`)}
              </span>
            ))}
          {entry.record !== "kept" && <small>{t(`refusals.record-${entry.record}`)}</small>}
        </p>
      </div>
      {entry.record === "kept" && (
        <a
          href={`/me/replay/${entry.id}`}
          class="button button-plain button-icon"
          aria-label={t("replayOf", { game: title, when })}
          title={t("replayOf", { game: title, when })}
        >
          <Icon name="play" />
        </a>
      )}
    </li>
  );
}
