import type { JSX } from "preact";
import { type CanastaOptions, resolveOptions } from "../../../../src/engine/canasta/rules/index.ts";
import type { GameRules } from "../../../kit/game/contract.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { getSelectedRules } from "../last-rules.ts";
import { t as tLobby } from "../lobby/locales/index.ts";
import { AmericanRules } from "./american.tsx";
import { ClassicRules } from "./classic.tsx";
import { HandAndFootRules } from "./hand-and-foot.tsx";
import { t } from "./locales/index.ts";
import styles from "./rules.module.css";
import { Topic } from "./topic.tsx";

const TERMS = ["side", "stock", "pile", "wildCard", "naturalCard", "meld", "opening", "goingOut"] as const;

function VariantRules({ options }: { readonly options: CanastaOptions }): JSX.Element {
  switch (options.preset) {
    case "hand-and-foot":
      return <HandAndFootRules options={options} />;
    case "american":
      return <AmericanRules options={options} />;
    default:
      return <ClassicRules options={options} />;
  }
}

/** Renders the rules for `options`, or if that is undefined for the variant selected on the home page. */
function Rules(props: { readonly options: CanastaOptions | undefined }): JSX.Element {
  const options = props.options ?? resolveOptions(getSelectedRules());
  return (
    <div class={styles.rules}>
      <p>
        <b>{tLobby(`presets.${options.preset}`)}</b> · {tLobby(`presetHelp.${options.preset}`)}
      </p>
      {!props.options && (
        <a class="button button-plain" href="/learn/canasta">
          <Icon name="hint" />
          {tLobby("lesson")}
        </a>
      )}
      <VariantRules options={options} />
      <section>
        <h3>{t("termsTitle")}</h3>
        <dl class={styles.terms}>
          {TERMS.map((term) => (
            <div key={term}>
              <dt>{t(`terms.${term}.name`)}</dt>
              <dd>{t(`terms.${term}.meaning`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Topic
        title={t("table.title")}
        lines={[t("table.1"), t("table.2"), options.takeBack && t("table.3"), t("table.4"), t("table.5")]}
      />
    </div>
  );
}

export const rules: GameRules<CanastaOptions> = { Rules };
