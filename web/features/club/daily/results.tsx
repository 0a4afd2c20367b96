import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { getDailyEntry } from "../../../../src/client/club-client.ts";
import { getDailyPath } from "../../../../src/protocol/club-links.ts";
import type { DailyEntry } from "../../../../src/protocol/club-responses.ts";
import { getDateLocale } from "../../../kit/i18n/format.ts";
import { isRefusal } from "../../../kit/network/errors.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import styles from "../../../kit/page/share.module.css";
import { Button } from "../../../kit/ui/button.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { getGameTitle, useScoreFormatter } from "../games.ts";
import { t } from "../locales/index.ts";
import resultsStyles from "./results.module.css";

/** Formats `day` in UTC, which defines the daily, whatever the browser's time zone. */
export function formatDailyDate(day: string): string {
  return new Date(day).toLocaleDateString(getDateLocale(), { dateStyle: "long", timeZone: "UTC" });
}

/** Returns the entry of `player`, or an empty array if they have no result. */
export async function fetchDailyResults(
  game: string,
  day: string,
  player: string | null | undefined,
  signal: AbortSignal,
): Promise<DailyEntry[]> {
  try {
    return player ? [await getDailyEntry(location.origin, game, player, day, { signal })] : [];
  } catch (error) {
    if (isRefusal(error, "no-daily-result")) return [];
    throw error;
  }
}

interface ShareLineProps {
  readonly game: string;
  readonly day: string;
  readonly entry: DailyEntry;
}

/** Shareable text with the score and rank but no cards. Its link compares `entry` with the recipient's result. */
export function ShareLine({ game, day, entry }: ShareLineProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const score = useScoreFormatter(game)(entry.score);
  const link = `${location.origin}${getDailyPath(game)}?day=${day}&player=${entry.player}`;
  const text = `${t("shareLine", { game: getGameTitle(game), day: formatDailyDate(day), score, rank: entry.rank })} ${link}`;
  const copyText = (): void => {
    field.current?.select();
    showToast(document.execCommand("copy") ? t("lineCopied") : shell("copyByHand"));
  };
  return (
    <div class={styles.share}>
      <textarea
        ref={field}
        class={resultsStyles.shareText}
        readOnly
        rows={3}
        value={text}
        aria-label={t("lineToShare")}
      />
      <div class="row">
        <Button small icon="copy" onClick={copyText}>
          {t("copyLine")}
        </Button>
        {"share" in navigator && (
          <Button small icon="share" onClick={() => void navigator.share({ text }).catch(() => undefined)}>
            {shell("share")}
          </Button>
        )}
      </div>
    </div>
  );
}
