import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type BlindOffer, hasEconomy, type Tag } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Description, formatMoney, getItemTexts, ItemArt } from "../items/index.ts";
import { getChallengeName } from "../items/setups.ts";
import { t } from "../locales/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import styles from "./blinds.module.css";
import { BlindIcon, BlindRule } from "./board.tsx";
import { formatLabelled, getBlindName, getItemTitle, joinLabels } from "./names.ts";
import { formatScore } from "./numbers.ts";
import { ScrollPanel } from "./panels.tsx";
import { useTable } from "./table-context.ts";
import { DuelOutcome } from "./versus.tsx";

export function TagToken({ tag, children }: { readonly tag: Tag; readonly children?: ComponentChildren }): JSX.Element {
  const { view } = useTable();
  const item = { kind: "tag", id: tag.tag } as const;
  return (
    <div class={styles.itemRow}>
      <ItemArt item={item} />
      <p>
        {children} <b>{formatLabelled(getItemTitle(item), "")}</b>
        <Description parts={getItemTexts().describe(item, { view, hand: tag.hand })} />
      </p>
    </div>
  );
}

function BlindCard({ offer, interactive }: { readonly offer: BlindOffer; readonly interactive: boolean }): JSX.Element {
  const { run } = useTable();
  const { status, tag } = offer;
  const ref = useRef<HTMLLIElement>(null);
  const current = status === "current";
  const past = status === "done" || status === "skipped";
  useLayoutEffect(() => {
    if (current && interactive) ref.current?.scrollIntoView({ block: "nearest" });
  }, [current, interactive]);
  return (
    <li
      ref={ref}
      class={joinClasses(styles.blindCard, past && styles.finished, current ? "paper" : "felt")}
      aria-current={current}
    >
      <BlindIcon blind={offer} />
      <h3>
        {getBlindName(offer)} <small>{t(`blinds.status.${status}`)}</small>
      </h3>
      {!past && (
        <dl>
          {!offer.duel && (
            <div>
              <dt>{t("target")}</dt>
              <dd>{formatScore(offer.targetScore)}</dd>
            </div>
          )}
          {hasEconomy(run) && (
            <div>
              <dt>{t("reward")}</dt>
              <dd>{formatMoney(offer.reward)}</dd>
            </div>
          )}
        </dl>
      )}
      {!past && <BlindRule blind={offer} />}
      {!past && tag && <TagToken tag={tag}>{t("blinds.ifSkipped")}</TagToken>}
      {interactive && offer.boss && run.bossRerollPrice !== undefined && (
        <ActionButton action={{ type: "rerollBoss" }} price={run.bossRerollPrice}>
          {t("blinds.rerollBoss")}
        </ActionButton>
      )}
    </li>
  );
}

export function BlindCards({ interactive = false }: { readonly interactive?: boolean }): JSX.Element {
  return (
    <ol class={joinClasses(styles.blindCards, interactive && styles.interactive)} data-testid="blind-cards">
      {useTable().run.blinds.map((offer) => (
        <BlindCard key={offer.blindType} offer={offer} interactive={interactive} />
      ))}
    </ol>
  );
}

export function BlindSelection(): JSX.Element {
  const { view, run } = useTable();
  const { ante, round, duel } = view.blindState;
  return (
    <>
      <ScrollPanel
        title={t("blinds.title", { ante })}
        note={joinLabels([run.challenge && getChallengeName(run.challenge), run.seed && t("seed", { seed: run.seed })])}
      >
        <DuelOutcome />
        <BlindCards interactive />
      </ScrollPanel>
      <ActionBar>
        {run.blinds.some(({ status, tag }) => status === "current" && tag) && (
          <ActionButton action={{ type: "skipBlind" }}>{t("blinds.skip")}</ActionButton>
        )}
        <ActionButton
          primary
          focusFallback
          action={duel ? { type: "ready", ante, round, runClock: true } : { type: "selectBlind" }}
        >
          {duel ? t("versus.ready") : t("blinds.play")}
        </ActionButton>
      </ActionBar>
    </>
  );
}
