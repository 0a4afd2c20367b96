import type { JSX } from "preact";
import { handRows, hasEconomy, type PlayingCard } from "../../../../src/engine/blind-run/rules/index.ts";
import { getRank, getSuit, RANKS, SUITS } from "../../../../src/engine/cards/faces.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { SuitSymbol } from "../../../kit/cards/card.tsx";
import { getSuitName } from "../../../kit/cards/names.ts";
import { ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { ChallengeCard } from "../challenges/challenge-card.tsx";
import { Description, getItemTexts, type Item, ItemArt } from "../items/index.ts";
import itemStyles from "../items/items.module.css";
import { t } from "../locales/index.ts";
import blindsStyles from "./blinds.module.css";
import { BlindCards, TagToken } from "./blinds.tsx";
import { DeckCount } from "./deck-count.tsx";
import { formatLabelled, getCardLabel, getHandName, joinLabels } from "./names.ts";
import { formatScore } from "./numbers.ts";
import { RunCard } from "./run-card.tsx";
import styles from "./run-info.module.css";
import { ScoreBreakdown } from "./score-breakdown.tsx";
import { type InfoTab, useTable } from "./table-context.ts";
import { ItemLine } from "./ware.tsx";

function HandLevels(): JSX.Element {
  const { view } = useTable();
  const rows = handRows(view).map(({ hand, level, chips, mult, plays }) => {
    const label = (
      <>
        <b>{getHandName(hand)}</b>{" "}
        <span class={joinClasses(styles.level, level > 1 && styles.levelRaised)}>{t("level", { level })}</span>
        <small>
          <Description parts={getItemTexts().describe({ kind: "hand", id: hand })} />
        </small>
      </>
    );
    const value = (
      <b>
        <span class={itemStyles.chips}>{formatScore(chips)}</span> ×{" "}
        <span class={itemStyles.mult}>{formatScore(mult)}</span>
      </b>
    );
    return { key: hand, label, cells: [{ value }, { value: plays }] };
  });
  const columns = [{ names: [`${t("chips")} × ${t("mult")}`] }, { names: [t("info.played")] }];
  return <ScoreSheet class={styles.infoSheet} labelHeader={t("info.hand")} columns={columns} rows={rows} />;
}

function DeckContents(): JSX.Element {
  const { run, player } = useTable();
  const out: PlayingCard[] = [...run.spent, ...player.hand.filter((card) => card.card !== null)];
  const getRankIndex = ({ card }: PlayingCard): number => RANKS.indexOf(getRank(card));
  const deck = [...run.unseen, ...out].sort((one, other) => getRankIndex(other) - getRankIndex(one));
  return (
    <>
      <p>
        {out.length > 0
          ? t("info.toDraw", { left: run.unseen.length, all: deck.length })
          : t("info.wholeDeck", { count: deck.length })}
      </p>
      <DeckCount cards={run.unseen} />
      {SUITS.map((suit) => {
        const cards = deck.filter(({ card }) => getSuit(card) === suit);
        return (
          <div key={suit} class={styles.suitGroup}>
            <h3>
              <SuitSymbol suit={suit} />{" "}
              {formatLabelled(getSuitName(suit), `${countWhere(cards, (card) => !out.includes(card))}`)}
            </h3>
            <ul>
              {cards.map((card, index) => (
                <li key={index} class={joinClasses(out.includes(card) && styles.dimmed)} title={getCardLabel(card)}>
                  <RunCard card={card} />
                  <span class="sr-only">{joinLabels([getCardLabel(card), out.includes(card) && t("info.out")])}</span>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}

function RunDetails(): JSX.Element {
  const { view, run } = useTable();
  const renderItem = (item: Item): JSX.Element => (
    <div key={`${item.kind} ${item.id}`} class={blindsStyles.itemRow}>
      <ItemArt item={item} />
      <ItemLine item={item} view={view} />
    </div>
  );
  const none = <p class="soft">{t("none")}</p>;
  return (
    <>
      {run.seed && <p>{t("seed", { seed: run.seed })}</p>}
      <BlindCards />
      {hasEconomy(run) && (
        <>
          <h3>{t("tokens")}</h3>
          {run.tags.length > 0 ? run.tags.map((tag, index) => <TagToken key={index} tag={tag} />) : none}
          <h3>{t("perks")}</h3>
          {run.vouchers.length > 0 ? run.vouchers.map((id) => renderItem({ kind: "voucher", id })) : none}
          {run.challenge ? (
            <ChallengeCard id={run.challenge} />
          ) : (
            <>
              <h3>{t("deck")}</h3>
              {renderItem({ kind: "deck", id: run.deck })}
              {renderItem({ kind: "stake", id: run.stake })}
            </>
          )}
        </>
      )}
    </>
  );
}

const TABS = { hands: HandLevels, deck: DeckContents, last: ScoreBreakdown, run: RunDetails };

export function RunInfo({ page }: { readonly page: InfoTab }): JSX.Element {
  const { openInfo } = useTable();
  const Page = TABS[page];
  const choices = (["hands", "deck", "last", "run"] as const).map((value) => ({
    value,
    label: t(`info.pages.${value}`),
  }));
  return (
    <Dialog wide class={styles.infoDialog} title={t("info.title")} onClose={() => openInfo(undefined)}>
      <div class="stack">
        <Choice label={t("info.title")} value={page} choices={choices} onChange={openInfo} />
        <Page />
      </div>
    </Dialog>
  );
}
