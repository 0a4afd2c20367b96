import type { BlindRunOptions } from "../../../../src/engine/blind-run/rules/options.ts";
import {
  applyVersusWin,
  getBlindCountFromScore,
  getTargetPercentFromScore,
  parseProgress,
} from "../../../../src/engine/blind-run/rules/points.ts";
import { ANTE_CLOCK_MS, DUEL_CLOCK_MS, DUEL_HAND_BONUS_MS } from "../../../../src/engine/blind-run/rules/timers.ts";
import type { GameLobby } from "../../../kit/game/contract.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { getChallengeName, getDeckText, getStakeText } from "../items/setups.ts";
import { t } from "./locales/index.ts";
import { loadSeed } from "./seed.ts";

function summarizeOptions(options: BlindRunOptions, seeded?: boolean): string[] {
  const lines = [t("line", { name: t(`presets.${options.preset}.name`), text: t(`presets.${options.preset}.help`) })];
  if (options.challenge)
    lines.push(t("line", { name: t("challenge.name"), text: getChallengeName(options.challenge) }));
  else if (options.preset === "standard") {
    lines.push(
      ...[getDeckText(options.deck), getStakeText(options.stake)].map((text) =>
        t("line", { name: text.name, text: text.description }),
      ),
    );
  }
  if (options.players === 1) {
    return seeded ? [...lines, t("line", { name: t("seed"), text: loadSeed() ?? t("seedElsewhere") })] : lines;
  }
  lines.unshift(
    t("line", { name: t(`formats.${options.format}.name`), text: t(`formats.${options.format}.help`) }),
    t("livesEach", { count: options.lives }),
  );
  if (options.clocks)
    lines.push(
      t("line", {
        name: t("clocks"),
        text:
          options.format === "survival"
            ? t("survivalClocksHelp")
            : t("clocksHelp", { anteClockSeconds: ANTE_CLOCK_MS / 1000 }),
      }),
    );
  if (options.duelClock && options.format !== "survival")
    lines.push(
      t("line", {
        name: t("duelClock"),
        text: t("duelClockHelp", {
          duelClockSeconds: DUEL_CLOCK_MS / 1000,
          duelHandBonusSeconds: DUEL_HAND_BONUS_MS / 1000,
        }),
      }),
    );
  return lines;
}

export const lobby: GameLobby<BlindRunOptions> = {
  // Lazy, because the form imports all item art.
  OptionsForm: lazy(async () => (await import("./options-form.tsx")).OptionsForm),
  summarize: summarizeOptions,
  parseScore: parseProgress,
  applyOutcome: applyVersusWin,
  scoreText: (score) =>
    t("reached", {
      blinds: getBlindCountFromScore(score),
      percent: getTargetPercentFromScore(score),
    }),
};
