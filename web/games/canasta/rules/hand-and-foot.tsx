import type { JSX } from "preact";
import type { HandAndFootOptions } from "../../../../src/engine/canasta/rules/index.ts";
import { t } from "./locales/index.ts";
import { Example, Opening, Topic } from "./topic.tsx";

export function HandAndFootRules({ options }: { readonly options: HandAndFootOptions }): JSX.Element {
  return (
    <>
      <Topic
        title={t("handAndFoot.aim.title")}
        lines={[
          t("handAndFoot.aim.1", { rounds: options.rounds ?? options.roundMinimums.length }),
          t(options.players === 4 ? "handAndFoot.aim.partners" : "handAndFoot.aim.alone"),
        ]}
      >
        <Example cards="KS KC KD KS KH KC KH" caption={t("handAndFoot.clean", { bonus: options.naturalBonus })} />
        <Example cards="JK 2H 9D 9H 9C 9D 9S" caption={t("handAndFoot.dirty", { bonus: options.mixedBonus })} />
        {options.wildBooks && (
          <Example cards="JK JK 2S 2H 2C 2D 2S" caption={t("handAndFoot.wild", { bonus: options.wildBonus })} />
        )}
      </Topic>
      <Topic title={t("handAndFoot.foot.title")} lines={[t("handAndFoot.foot.1", options), t("handAndFoot.foot.2")]} />
      <Topic
        title={t("handAndFoot.turn.title")}
        lines={[t("handAndFoot.turn.1"), t("handAndFoot.turn.2"), t("handAndFoot.turn.3")]}
      />
      <Topic
        title={t("handAndFoot.melds.title")}
        lines={[
          t("handAndFoot.melds.1"),
          t("handAndFoot.melds.2"),
          t(options.addToBooks ? "handAndFoot.melds.bookOpen" : "handAndFoot.melds.bookClosed"),
          options.wildBooks && t("handAndFoot.melds.4"),
        ]}
      >
        <Example cards="7S 7H 7C" caption={t("examples.meld")} />
        <Example cards="2S QH QC" caption={t("examples.withWild")} />
        <Example cards="JK 2D 5H 5S" caption={t("examples.run")} />
      </Topic>
      <Opening title={t("handAndFoot.opening.title")} lines={[t("handAndFoot.opening.1")]} options={options} />
      <Topic
        title={t("handAndFoot.pile.title")}
        lines={[
          t("handAndFoot.pile.1", {
            isAll: options.pileTake === "all",
            pileTake: options.pileTake === "all" ? 0 : options.pileTake,
          }),
          t("handAndFoot.pile.2"),
        ]}
      >
        <Example cards="3C 3H 2D JK" caption={t("examples.blocks")} />
        <Example cards="8S 8D" caption={t("examples.pair")} />
      </Topic>
      <Topic
        title={t("handAndFoot.threes.title")}
        lines={[
          t("handAndFoot.threes.1"),
          t(options.redThrees === "bonus" ? "handAndFoot.threes.redBonus" : "handAndFoot.threes.redPenalty", options),
        ]}
      />
      <Topic
        title={t("handAndFoot.goingOut.title")}
        lines={[
          t("handAndFoot.goingOut.1", options),
          t("handAndFoot.goingOut.2"),
          options.askPartner && options.players === 4 && t("handAndFoot.goingOut.3"),
          t("handAndFoot.goingOut.4"),
        ]}
      />
      <Topic title={t("handAndFoot.scoring.title")} lines={[t("handAndFoot.scoring.1", options)]} />
    </>
  );
}
