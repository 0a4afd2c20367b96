import type { JSX } from "preact";
import { FINAL_ANTE, hasEconomy, isEndless } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { Description, formatMoney, getItemTexts, ItemArt } from "../items/index.ts";
import { t } from "../locales/index.ts";
import { AnimatedNumber, AnimatedTotal, Gauge, useTweenedNumber } from "./animated-number.tsx";
import styles from "./board.module.css";
import { type Blind, getBlindItem, getBlindName } from "./names.ts";
import { formatScore } from "./numbers.ts";
import { useTable } from "./table-context.ts";

function Counter({ name, label, value }: Readonly<Record<"name" | "label" | "value", string>>): JSX.Element {
  return (
    <p class={joinClasses(styles.counter, name === "money" && styles.money)} data-testid="counter">
      <span>{label}</span> <AnimatedNumber value={value} anchor={name} />
    </p>
  );
}

function MoneyCounter({ money }: { readonly money: number }): JSX.Element {
  return <Counter name="money" label={t("money")} value={formatMoney(useTweenedNumber(money))} />;
}

/** The counters shown in every phase, and the buttons that open the deck and the hand levels. */
export function Counters(): JSX.Element {
  const { view, run, player, openInfo } = useTable();
  const { ante } = view.blindState;
  return (
    <div class={styles.counters}>
      <Counter name="ante" label={t("ante")} value={isEndless(view) ? `${ante}` : `${ante}/${FINAL_ANTE}`} />
      <Counter name="plays" label={t("plays")} value={`${player.playsLeft}`} />
      <Counter name="discards" label={t("discards")} value={`${player.discardsLeft}`} />
      {hasEconomy(run) && <MoneyCounter money={run.money} />}
      <button type="button" class={styles.counter} onClick={() => openInfo("deck")}>
        <span>{t("deck")}</span> <AnimatedNumber value={player.deckCount} anchor="deck" />
      </button>
      <button type="button" class={styles.counter} data-anchor="levels" onClick={() => openInfo("hands")}>
        <span>{t("hands")}</span> <Icon name="list" />
      </button>
    </div>
  );
}

export function BlindIcon({ blind }: { readonly blind: Blind }): JSX.Element {
  const item = getBlindItem(blind);
  return item ? (
    <ItemArt class={styles.blindIcon} item={item} />
  ) : (
    <span class={joinClasses(styles.blindIcon, styles.fallbackIcon)}>
      <Icon name={blind.duel ? "people" : "crown"} />
    </span>
  );
}

export function BlindRule({ blind }: { readonly blind: Blind }): JSX.Element | null {
  const { view } = useTable();
  if (blind.duel) return <p class={styles.rule}>{t("versus.duelHelp")}</p>;
  if (!blind.boss) return null;
  return (
    <p class={styles.rule}>
      <Description parts={getItemTexts().describe({ kind: "boss", id: blind.boss }, { view })} />
    </p>
  );
}

/** The current or next blind, and the progress towards its target. */
export function Goal(): JSX.Element {
  const blind = useTable().view.blindState;
  const { currentBlindScore: score, targetScore: target } = blind;
  return (
    <div class={styles.goal} data-testid="goal">
      <span data-anchor="boss">
        <BlindIcon blind={blind} />
      </span>
      <h2>{getBlindName(blind)}</h2>
      {!blind.duel && (
        <>
          <p class={styles.score} data-testid="blind-score">
            <span class="sr-only">{t("score")} </span>
            <AnimatedTotal value={score} anchor="score" />
            <span class="sr-only"> {t("target")}</span> <span class={styles.target}>/ {formatScore(target)}</span>
          </p>
          <Gauge value={score} max={target} />
        </>
      )}
      {blind.bossOff ? <p class={styles.rule}>{t("bossOff")}</p> : <BlindRule blind={blind} />}
    </div>
  );
}
