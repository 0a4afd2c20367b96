import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type CashOut, type CashOutLine, isWinWithheld } from "../../../../src/engine/blind-run/rules/index.ts";
import { type ScoreRow, ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { formatMoney } from "../items/index.ts";
import { t } from "../locales/index.ts";
import { sounds } from "../sound/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import styles from "./cash-out.module.css";
import itemTextStyles from "./item-text.module.css";
import { LastHand } from "./last-hand.tsx";
import { getItemTitle } from "./names.ts";
import { ResultPanel } from "./panels.tsx";
import { useTable } from "./table-context.ts";

const MAX_COINS = 6;

const getLineDelay = (line: number): number => 150 + 200 * Math.min(line, 8);

function getLineName(line: CashOutLine): string {
  switch (line.kind) {
    case "joker":
      return getItemTitle({ kind: "joker", id: line.joker });
    case "tag":
      return getItemTitle({ kind: "tag", id: line.tag });
    case "hands":
    case "discards":
      return t(`cashOut.${line.kind}`, { count: line.count });
    default:
      return t(`cashOut.${line.kind}`);
  }
}

function createRow(index: number, name: string, amount: number, kind?: "total"): ScoreRow {
  const style = { "--delay": `${getLineDelay(index)}ms` };
  const label = (
    <span class={styles.receiptLabel} style={style}>
      {name}
    </span>
  );
  const value = (
    <b class={styles.receiptAmount} style={style}>
      {!kind && <span class={styles.coins} style={{ "--coin-count": Math.min(amount, MAX_COINS) }} />}
      {formatMoney(amount)}
    </b>
  );
  return { key: index, label, kind, cells: [{ value }] };
}

export function CashOutSheet({ cashOut }: { readonly cashOut: CashOut }): JSX.Element {
  const { view } = useTable();
  const { blindState, versus } = view;
  const lifeLost = versus !== undefined && cashOut.result === "failed";
  const rows = [
    ...cashOut.lines.map((line, index) => createRow(index, getLineName(line), line.amount)),
    createRow(cashOut.lines.length, t("cashOut.total"), cashOut.total, "total"),
  ];
  useEffect(() => {
    if (scaleDuration(1) === 0) return;
    const timers = rows.map((_, index) =>
      setTimeout(
        () => sounds.play(index < cashOut.lines.length ? "print" : "coin"),
        scaleDuration(getLineDelay(index)),
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <>
      <ResultPanel
        crowned={blindState.duel && cashOut.result === "beaten"}
        title={t(`${blindState.duel ? "versus" : "cashOut"}.results.${cashOut.result}`)}
      >
        {lifeLost && <p class={itemTextStyles.warning}>{t("versus.lifeLost")}</p>}
        {isWinWithheld(view) && <p class={itemTextStyles.warning}>{t("cashOut.winWithheld")}</p>}
        <ScoreSheet class={styles.receipt} rows={rows} />
        {cashOut.rent !== undefined && <p class="soft">{t("cashOut.rent", { money: formatMoney(cashOut.rent) })}</p>}
        <LastHand />
      </ResultPanel>
      <ActionBar>
        <ActionButton primary focusFallback action={{ type: "cashOut" }}>
          {t("cashOut.collect")} {formatMoney(cashOut.total)}
        </ActionButton>
      </ActionBar>
    </>
  );
}
