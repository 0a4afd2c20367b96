import type { ComponentChildren, JSX } from "preact";
import { CARDS, type CanastaOptions, type Card, getCardValue } from "../../../../src/engine/canasta/rules/index.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { CardFan } from "../playing-card.tsx";
import { t } from "./locales/index.ts";
import styles from "./rules.module.css";

/** `cards` is a list such as "KS KH JK". */
export function Example({ cards, caption }: { readonly cards: string; readonly caption: string }): JSX.Element {
  const faces = cards.split(" ").flatMap((face) => CARDS.filter((card) => card === face));
  return (
    <figure>
      <CardFan cards={faces} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

interface TopicText {
  readonly title: string;
  /** The paragraphs. One that does not apply to the current options is `false`. */
  readonly lines: readonly (string | false)[];
}

interface TopicProps extends TopicText {
  /** Examples, rendered before `lines`. */
  readonly children?: ComponentChildren;
  readonly after?: ComponentChildren;
}

export function Topic({ title, lines, children, after }: TopicProps): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      {children && <div class={styles.examples}>{children}</div>}
      {lines.map((line) => line && <p key={line}>{line}</p>)}
      {after}
    </section>
  );
}

const CARDS_BY_VALUE: readonly (readonly [Card, ...Card[]])[] = [
  ["JK"],
  ["2C", "AH"],
  ["8S", "9D", "TC", "JH", "QS", "KD"],
  ["4H", "5C", "6D", "7S"],
];

function getOpeningMinimums(options: CanastaOptions): [label: string, points: number][] {
  if ("roundMinimums" in options)
    return options.roundMinimums.map((points, index) => [t("minimums.round", { round: index + 1 }), points]);
  return options.minimums.map(({ from, points }, index) => {
    const next = options.minimums[index + 1]?.from;
    return [
      from === null
        ? next == null
          ? t("minimums.always")
          : t("minimums.below", { total: next })
        : t("minimums.from", { total: from }),
      points,
    ];
  });
}

/** A topic with the card values and the opening minimums of `options`. */
export function Opening({ options, ...text }: TopicText & { readonly options: CanastaOptions }): JSX.Element {
  const table = (
    <table class={styles.minimums}>
      <caption>{t("minimums.title")}</caption>
      <tbody>
        {getOpeningMinimums(options).map(([label, points]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{formatNumber(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <Topic {...text} after={table}>
      {CARDS_BY_VALUE.map((cards) => (
        <Example
          key={cards[0]}
          cards={cards.join(" ")}
          caption={t("examples.value", { points: getCardValue(cards[0]) })}
        />
      ))}
    </Topic>
  );
}
