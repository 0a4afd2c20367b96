import type { ComponentChildren, JSX } from "preact";
import {
  type BlindRunOptions,
  getRankChips,
  HANDS,
  type HandType,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { Face } from "../../../../src/engine/cards/faces.ts";
import { getRank } from "../../../../src/engine/cards/faces.ts";
import { sumBy } from "../../../../src/engine/lists.ts";
import { Card } from "../../../kit/cards/card.tsx";
import type { GameRules } from "../../../kit/game/contract.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Description, getItemTexts, type Item, ItemArt } from "../items/index.ts";
import { t } from "./locales/index.ts";
import styles from "./rules.module.css";

const EXAMPLES: readonly (readonly [HandType, readonly Face[]])[] = [
  ["high-card", ["AS"]],
  ["pair", ["KH", "KC"]],
  ["two-pair", ["JD", "JS", "4H", "4C"]],
  ["three-of-a-kind", ["7S", "7H", "7C"]],
  ["straight", ["9C", "8D", "7S", "6H", "5S"]],
  ["flush", ["AH", "JH", "8H", "5H", "2H"]],
  ["full-house", ["QS", "QD", "QC", "3H", "3S"]],
  ["four-of-a-kind", ["6S", "6H", "6D", "6C"]],
  ["straight-flush", ["QC", "JC", "TC", "9C", "8C"]],
];
const PAIR: readonly Face[] = ["KH", "KC"];

function Cards({ faces }: { readonly faces: readonly Face[] }): JSX.Element {
  return (
    <span class={styles.rulesCards}>
      {faces.map((face) => (
        <Card key={face} face={face} />
      ))}
    </span>
  );
}

interface TopicProps {
  readonly id: "aim" | "round" | "score" | "jokers" | "shop" | "bosses" | "versus" | "controls";
  readonly children?: ComponentChildren;
}

function Topic({ id, children }: TopicProps): JSX.Element {
  return (
    <section>
      <h3>{t(`${id}.title`)}</h3>
      <p>{t(`${id}.text`)}</p>
      {children}
    </section>
  );
}

function ItemExample({ item, children }: { readonly item: Item; readonly children?: string }): JSX.Element {
  return (
    <figure class={styles.rulesItem}>
      <ItemArt item={item} />
      <figcaption>
        {children ?? (
          <>
            <b>{getItemTexts().name(item)}</b> <Description parts={getItemTexts().describe(item)} />
          </>
        )}
      </figcaption>
    </figure>
  );
}

function ScoreExample(): JSX.Element {
  const { chips, mult } = HANDS.pair;
  const terms = [chips, ...PAIR.map((face) => getRankChips(getRank(face)))];
  return (
    <figure class={styles.rulesSum}>
      <Cards faces={PAIR} />
      <figcaption>{`(${terms.join(" + ")}) × ${mult} = ${sumBy(terms, (term) => term) * mult}`}</figcaption>
    </figure>
  );
}

function Rules({ options }: { readonly options: BlindRunOptions | undefined }): JSX.Element {
  return (
    <div class={joinClasses("stack", styles.rules)}>
      <Topic id="aim" />
      <Topic id="round" />
      <Topic id="score">
        <ScoreExample />
        <ul>
          {EXAMPLES.map(([id, faces]) => (
            <li key={id}>
              <span>
                <b>{getItemTexts().name({ kind: "hand", id })}</b> {`${HANDS[id].chips} × ${HANDS[id].mult}`}
              </span>
              <Cards faces={faces} />
            </li>
          ))}
        </ul>
      </Topic>
      {options?.preset !== "starter" && (
        <>
          <Topic id="jokers">
            <ItemExample item={{ kind: "joker", id: "jolly-joker" }} />
            <ItemExample item={{ kind: "joker", id: "the-duo" }} />
          </Topic>
          <Topic id="shop">
            <ItemExample item={{ kind: "consumable", id: "mercury" }}>{t("stars")}</ItemExample>
            <ItemExample item={{ kind: "consumable", id: "the-magician" }}>{t("tricks")}</ItemExample>
            <ItemExample item={{ kind: "pack", id: "buffoon", size: "normal" }}>{t("packs")}</ItemExample>
            <ItemExample item={{ kind: "voucher", id: "grabber" }}>{t("perks")}</ItemExample>
          </Topic>
          <Topic id="bosses">
            <ItemExample item={{ kind: "boss", id: "the-club" }} />
            <ItemExample item={{ kind: "tag", id: "investment" }} />
          </Topic>
        </>
      )}
      {options?.players !== 1 && <Topic id="versus" />}
      <Topic id="controls">
        <p>{t("controls.keyboard")}</p>
      </Topic>
    </div>
  );
}

export const rules: GameRules<BlindRunOptions> = { Rules };
