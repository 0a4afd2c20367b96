import type { JSX } from "preact";
import { Icon } from "../../kit/ui/icon.tsx";
import { useScoreFormatter } from "./games.ts";
import { t } from "./locales/index.ts";
import styles from "./results.module.css";

interface Side {
  readonly names: readonly string[];
  readonly won: boolean;
  /** Undefined until the table has a result. */
  readonly score?: number;
}

/** One row per side of a match: its names, whether it won, and its score. */
export function Sides({ game, sides }: { readonly game: string; readonly sides: readonly Side[] }): JSX.Element {
  const formatScore = useScoreFormatter(game);
  return (
    <ul class={styles.sides}>
      {sides.map(({ names, won, score }, side) => (
        <li key={side} class={won ? styles.won : undefined}>
          <span>
            {names.join(" & ")}
            {won && <Icon name="crown" />}
            {won && <span class="sr-only">{t("winner")}</span>}
          </span>
          <b>{score === undefined ? "" : formatScore(score)}</b>
        </li>
      ))}
    </ul>
  );
}
