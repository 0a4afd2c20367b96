import type { JSX } from "preact";
import type { ClassicOptions } from "../../../../src/engine/canasta/rules/index.ts";
import { t } from "./locales/index.ts";
import { Example, Opening, Topic } from "./topic.tsx";

export function ClassicRules({ options }: { readonly options: ClassicOptions }): JSX.Element {
  return (
    <>
      <Topic
        title={t("classic.aim.title")}
        lines={[
          t("classic.aim.1", {
            hasRounds: Boolean(options.rounds),
            rounds: options.rounds ?? 0,
            target: options.target,
          }),
          t(options.players === 4 ? "classic.aim.partners" : "classic.aim.alone"),
        ]}
      >
        <Example cards="KS KC KD KS KH KC KH" caption={t("examples.natural", { bonus: options.naturalBonus })} />
        <Example cards="JK 2H 9D 9H 9C 9D 9S" caption={t("examples.mixed", { bonus: options.mixedBonus })} />
      </Topic>
      <Topic
        title={t("classic.turn.title")}
        lines={[t("classic.turn.1", options), t("classic.turn.2"), t("classic.turn.3")]}
      />
      <Topic title={t("classic.melds.title")} lines={[t("classic.melds.1"), t("classic.melds.2")]}>
        <Example cards="7S 7H 7C" caption={t("examples.meld")} />
        <Example cards="2S QH QC" caption={t("examples.withWild")} />
        <Example cards="5H 6H 7H" caption={t("examples.run")} />
      </Topic>
      <Opening title={t("classic.opening.title")} lines={[t("classic.opening.1")]} options={options} />
      <Topic title={t("classic.pile.title")} lines={[t("classic.pile.1"), t("classic.pile.2"), t("classic.pile.3")]}>
        <Example cards="3C 2D JK" caption={t("examples.blocks")} />
        <Example cards="8S 8D" caption={t("examples.pair")} />
      </Topic>
      <Topic title={t("classic.threes.title")} lines={[t("classic.threes.1", options), t("classic.threes.2")]}>
        <Example cards="3H 3D" caption={t("examples.red")} />
        <Example cards="3S 3C" caption={t("examples.black")} />
      </Topic>
      <Topic
        title={t("classic.goingOut.title")}
        lines={[
          t("classic.goingOut.1", options),
          t("classic.goingOut.2", options),
          options.askPartner && options.players === 4 && t("classic.goingOut.3"),
          t("classic.goingOut.4"),
        ]}
      />
      <Topic
        title={t("classic.scoring.title")}
        lines={[t("classic.scoring.1"), options.meldsNeedCanasta && t("classic.scoring.2")]}
      />
    </>
  );
}
