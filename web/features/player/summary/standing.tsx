import type { JSX } from "preact";
import type { Stats } from "../../../../src/protocol/players.ts";
import { t as charts } from "../../../kit/charts/locales/index.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { loadPlayerClient } from "../../../kit/session/client.ts";
import { t } from "./locales/index.ts";
import styles from "./standing.module.css";

let pendingRequest: Promise<Stats | undefined> | undefined;

/** Shares one request between the game panels, which mount together. */
function fetchStatistics(): Promise<Stats | undefined> {
  pendingRequest ??= loadPlayerClient()
    .then((client) => client?.stats())
    .finally(() => {
      pendingRequest = undefined;
    });
  return pendingRequest;
}

/** The player's wins or streak in `game`, for its panel on the home page. */
export function Standing({ game }: { readonly game: string }): JSX.Element | null {
  const stats = useAsync(fetchStatistics).value?.[game];
  if (!stats) return null;
  const tally =
    stats.won > 0
      ? charts("wonOf", { won: stats.won, played: stats.played })
      : charts("games", { count: stats.played });
  return (
    <a href="/me/stats" class={styles.gameStanding}>
      {stats.streak > 1 ? t("inARow", { count: stats.streak }) : tally}
    </a>
  );
}
