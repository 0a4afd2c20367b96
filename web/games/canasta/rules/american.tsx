import type { JSX } from "preact";
import {
  AMERICAN_POINTS,
  type AmericanOptions,
  getEnabledSpecialHands,
} from "../../../../src/engine/canasta/rules/index.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { t as tTable } from "../table/locales/index.ts";
import { t } from "./locales/index.ts";
import { SPECIAL_EXAMPLES } from "./special-examples.ts";
import { Example, Opening, Topic } from "./topic.tsx";

export function AmericanRules({ options }: { readonly options: AmericanOptions }): JSX.Element {
  const hands = getEnabledSpecialHands(options.specialHands);
  return (
    <>
      <Topic
        title={t("american.aim.title")}
        lines={[
          t("american.aim.1", {
            hasRounds: Boolean(options.rounds),
            rounds: options.rounds ?? 0,
            target: options.target,
          }),
          t("american.aim.2"),
        ]}
      >
        <Example cards="KS KC KD KS KH KC KH" caption={t("examples.natural", { bonus: options.naturalBonus })} />
        <Example cards="JK 2H 9D 9H 9C 9D 9S" caption={t("examples.mixed", { bonus: options.mixedBonus })} />
      </Topic>
      <Topic
        title={t("american.turn.title")}
        lines={[t("american.turn.1"), t("american.turn.2"), t("american.turn.3")]}
      />
      <Topic
        title={t("american.melds.title")}
        lines={[t("american.melds.1"), options.ruleOfFive && t("american.melds.2"), t("american.melds.3")]}
      />
      <Topic
        title={t("american.special.title")}
        lines={[t("american.special.1"), t("american.special.2", AMERICAN_POINTS), t("american.special.3")]}
      >
        <Example cards="7S 7C 7D 7S 7H 7C 7H" caption={formatNumber(AMERICAN_POINTS.sevensOrAces)} />
        <Example cards="AS AC AD AS AH AC AH" caption={formatNumber(AMERICAN_POINTS.sevensOrAces)} />
        <Example cards="JK JK 2S 2H 2C 2D 2S" caption={formatNumber(AMERICAN_POINTS.wilds)} />
      </Topic>
      <Opening
        title={t("american.opening.title")}
        lines={[t("american.opening.1"), options.splash && t("american.opening.2"), t("american.opening.3")]}
        options={options}
      />
      <Topic title={t("american.pile.title")} lines={[t("american.pile.1"), t("american.pile.2")]} />
      <Topic title={t("american.threes.title")} lines={[t("american.threes.1"), t("american.threes.2")]} />
      <Topic
        title={t("american.goingOut.title")}
        lines={[
          t("american.goingOut.1", options),
          options.askPartner && t("american.goingOut.2"),
          t("american.goingOut.3"),
        ]}
      />
      <Topic
        title={t("american.scoring.title")}
        lines={[
          t("american.scoring.1"),
          t("american.scoring.2", { points: AMERICAN_POINTS.threes.slice(1).map(formatNumber).join(" / ") }),
          t("american.scoring.3", AMERICAN_POINTS),
        ]}
      />
      {hands.length > 0 && (
        <Topic title={t("american.specialHands.title")} lines={[t("american.specialHands.1")]}>
          {hands.map(({ id, points, winsGame }) => (
            <Example
              key={id}
              cards={SPECIAL_EXAMPLES[id]}
              caption={t("american.hand", {
                name: tTable(`specialHands.${id}`),
                points,
                wins: winsGame,
                pattern: t(`american.patterns.${id}`),
              })}
            />
          ))}
        </Topic>
      )}
    </>
  );
}
