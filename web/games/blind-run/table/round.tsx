import type { ComponentChildren, JSX } from "preact";
import { previewHand, whyNot } from "../../../../src/engine/blind-run/rules/index.ts";
import { ActionButton as KitActionButton } from "../../../kit/table/actions.tsx";
import { PromptBar } from "../../../kit/table/prompt-bar.tsx";
import { useShortcuts } from "../../../kit/table/use-shortcuts.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "../locales/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import { RunHand } from "./hand.tsx";
import { LastHand } from "./last-hand.tsx";
import { Meter } from "./meter.tsx";
import { formatLabelled } from "./names.ts";
import { formatScore } from "./numbers.ts";
import styles from "./round.module.css";
import { RunCard } from "./run-card.tsx";
import stageStyles from "./stage.module.css";
import stampStyles from "./stamp.module.css";
import { type TableState, useTable } from "./table-context.ts";
import type { Playback, PlayedHand, ScoringProgress } from "./use-scoring-playback.ts";
import { CardNotes } from "./ware.tsx";

function PlayedCards({
  playedHand,
  scoring,
}: {
  readonly playedHand: PlayedHand;
  readonly scoring: ScoringProgress | undefined;
}): JSX.Element {
  const changes = scoring?.steps.flatMap(({ effect }) => ("card" in effect ? [effect] : [])) ?? [];
  const outcome = scoring?.outcome;
  return (
    <div class={styles.playedCards} data-anchor="played-cards" aria-hidden="true">
      {playedHand.cards.map((card) => {
        const change = changes.findLast((effect) => effect.card.id === card.id);
        const className = joinClasses(
          playedHand.hand?.scoring.includes(card.id) !== false && styles.scoring,
          change?.kind === "cardDestroyed" && styles.removed,
        );
        return (
          <span key={card.id} class={className} data-card-key={card.id}>
            <RunCard card={change?.card ?? card} />
          </span>
        );
      })}
      {outcome && (
        <b
          class={joinClasses(
            styles.handScore,
            stampStyles.stamp,
            outcome !== "total" && styles.beaten,
            outcome === "knockout" && styles.knockout,
          )}
          data-testid="hand-score"
        >
          {outcome === "knockout" && <small>{t("round.knockout")}</small>}+{formatScore(scoring.played.score)}
        </b>
      )}
    </div>
  );
}

interface Prompt {
  readonly content: ComponentChildren;
  readonly isWarning?: boolean;
}

function getPrompt({ view, player, canAct, selectedIds }: TableState): Prompt | undefined {
  const { duel, targetScore, currentBlindScore, handsPlayed } = view.blindState;
  const modifiedCard = player.hand.findLast(
    (card) =>
      card.card && selectedIds.includes(card.id) && (card.enhancement ?? card.edition ?? card.seal ?? card.debuffed),
  );
  if (canAct && whyNot(view, { type: "play", cards: selectedIds })?.code === "waiting-for-rival") {
    return { content: t("refusals.waiting-for-rival") };
  }
  if (previewHand(view, selectedIds)?.vetoed) return { content: t("round.vetoed"), isWarning: true };
  if (modifiedCard?.card) {
    return modifiedCard.debuffed
      ? { content: t("round.debuffed"), isWarning: true }
      : { content: <CardNotes card={modifiedCard} view={view} /> };
  }
  if (player.playsLeft === 1 && !duel) {
    return { content: t("round.lastPlay", { need: formatScore(targetScore - currentBlindScore) }), isWarning: true };
  }
  if (duel) {
    const gap = currentBlindScore - (view.rival?.total ?? 0);
    const standing =
      gap === 0
        ? t("versus.duelHelp")
        : t(`versus.${gap > 0 ? "ahead" : "behind"}`, { points: formatScore(Math.abs(gap)) });
    return { content: formatLabelled(t("versus.duel"), standing), isWarning: gap < 0 };
  }
  if (!canAct || selectedIds.length > 0 || handsPlayed.length > 0) return undefined;
  return { content: player.discardsLeft > 0 ? t("round.advice") : t("round.adviceToPlay") };
}

function RoundPrompt(): JSX.Element {
  const table = useTable();
  const prompt = getPrompt(table);
  return (
    <div class={styles.promptArea}>
      <PromptBar active={table.canAct} problem={prompt?.isWarning} class={styles.prompt}>
        {prompt?.content}
      </PromptBar>
      {table.selectedIds.length === 0 && <LastHand />}
    </div>
  );
}

export function Round({ playback: { playedHand, scoring, skip } }: { readonly playback: Playback }): JSX.Element {
  const { run, player, selectedIds, toggleCard, sendAction } = useTable();
  const by = run.sort === "rank" ? "suit" : "rank";
  useShortcuts(true, ({ key, code }) => {
    // Matches `code`, not `key`, since the Czech layout has letters on the digit row.
    const card = player.hand[Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1];
    if (card) toggleCard(card.id);
    const lowerCaseKey = key.toLowerCase();
    if (key === "Escape") skip();
    if (lowerCaseKey === "p") void sendAction({ type: "play", cards: selectedIds });
    if (lowerCaseKey === "d") void sendAction({ type: "discard", cards: selectedIds });
    if (lowerCaseKey === "s") void sendAction({ type: "sortHand", by });
  });
  return (
    <>
      <div class={joinClasses(stageStyles.stage, styles.round)} data-testid="stage">
        <Meter playedHand={playedHand} scoring={scoring} />
        {playedHand ? <PlayedCards playedHand={playedHand} scoring={scoring} /> : <RoundPrompt />}
      </div>
      <RunHand />
      <ActionBar>
        {scoring ? (
          <KitActionButton attributes={{ "data-start": true }} onClick={skip}>
            {t("round.skipScoring")}
          </KitActionButton>
        ) : (
          <>
            <ActionButton action={{ type: "discard", cards: selectedIds }}>{t("round.discard")}</ActionButton>
            <ActionButton action={{ type: "sortHand", by }}>
              <Icon name="sort" />
              <span class="sr-only">{t(`round.sortBy.${by}`)}</span>
              <span aria-hidden="true">{t(`round.sortShort.${by}`)}</span>
            </ActionButton>
            <ActionButton primary action={{ type: "play", cards: selectedIds }}>
              {t("round.play")}
            </ActionButton>
          </>
        )}
      </ActionBar>
    </>
  );
}
