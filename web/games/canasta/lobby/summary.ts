import type {
  AmericanOptions,
  CanastaOptions,
  ClassicOptions,
  HandAndFootOptions,
} from "../../../../src/engine/canasta/rules/options.ts";
import { hasPartners } from "../../../../src/engine/canasta/rules/sides.ts";
import { t } from "./locales/index.ts";

function describeOpening({ minimums: [first, ...rest] }: ClassicOptions | AmericanOptions): string {
  return t("summary.opening", {
    bandCount: rest.map(({ from, points }) => t("summary.band", { points, from: from ?? 0 })).length,
    lowest: first?.points ?? 0,
    bands: rest
      .map(({ from, points }) => t("summary.band", { points, from: from ?? 0 }))
      .join(t("summary.phraseSeparator")),
  });
}

function describeClassic(options: ClassicOptions): string[] {
  return [
    t("summary.deal", { hand: options.handSize, draw: options.drawCount }),
    describeOpening(options),
    t("summary.canastas", { natural: options.naturalBonus, mixed: options.mixedBonus }),
    t("summary.goingOut", {
      canastas: options.canastasToGoOut,
      bonus: options.outBonus,
      concealed: options.concealedBonus,
    }),
    options.meldsNeedCanasta ? t("summary.meldsNeedCanasta") : t("summary.meldsAlwaysCount"),
    t(`summary.redThrees.${options.redThreesNeed}`),
  ];
}

function describeHandAndFoot(options: HandAndFootOptions): string[] {
  return [
    t("summary.handAndFoot", { size: options.handSize, packs: options.packs }),
    t("summary.roundMinimums", { points: options.roundMinimums.join(t("summary.numberSeparator")) }),
    t("summary.pileTake", {
      isAll: options.pileTake === "all",
      count: options.pileTake === "all" ? 0 : options.pileTake,
    }),
    t("summary.books", {
      clean: options.naturalBonus,
      dirty: options.mixedBonus,
      hasWild: (options.wildBooks ? options.wildBonus : undefined) !== undefined,
      wild: (options.wildBooks ? options.wildBonus : undefined) ?? 0,
    }),
    options.addToBooks ? t("summary.booksGrow") : t("summary.booksClose"),
    t("summary.booksToGoOut", {
      clean: options.cleanToGoOut,
      dirty: options.dirtyToGoOut,
      wild: options.wildToGoOut,
      bonus: options.outBonus,
    }),
    options.redThrees === "bonus"
      ? t("summary.threesPay")
      : t("summary.threesCost", { penalty: options.redThreePenalty }),
  ];
}

function describeAmerican(options: AmericanOptions): string[] {
  return [
    describeOpening(options),
    t("summary.canastas", { natural: options.naturalBonus, mixed: options.mixedBonus }),
    t("summary.americanOut", { bonus: options.outBonus }),
    options.ruleOfFive ? t("summary.ruleOfFive") : t("summary.noRuleOfFive"),
    ...(options.splash ? [t("summary.splash")] : []),
    t(`summary.specialHands.${options.specialHands}`),
  ];
}

function describePresetRules(options: CanastaOptions): string[] {
  switch (options.preset) {
    case "hand-and-foot":
      return describeHandAndFoot(options);
    case "american":
      return describeAmerican(options);
    default:
      return describeClassic(options);
  }
}

function describeLength(options: CanastaOptions): string {
  if (options.rounds !== null) return t("summary.forRounds", { rounds: options.rounds });
  return "target" in options
    ? t("summary.toTarget", { target: options.target })
    : t("summary.forRounds", { rounds: options.roundMinimums.length });
}

/** Returns one short line for each house rule. */
export function summarizeOptions(options: CanastaOptions): string[] {
  return [
    t("summary.game", {
      preset: t(`presets.${options.preset}`),
      players: options.players,
      length: describeLength(options),
    }),
    ...describePresetRules(options),
    ...(hasPartners(options.players) ? [options.askPartner ? t("summary.mayAsk") : t("summary.noAsking")] : []),
    options.takeBack ? t("summary.takeBack") : t("summary.noTakeBack"),
  ];
}
