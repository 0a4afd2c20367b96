import type { JSX } from "preact";
import { CHALLENGES, type ChallengeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { ItemArt } from "../items/index.ts";
import { getChallengeName } from "../items/setups.ts";
import { ItemLine } from "../table/ware.tsx";
import styles from "./challenges.module.css";
import { t } from "./locales/index.ts";
import { describeChallengeRules, getStartingItems } from "./terms.ts";

export function ChallengeTerms({ id }: { readonly id: ChallengeId }): JSX.Element {
  const startingItems = getStartingItems(id);
  return (
    <div class={styles.challenge}>
      <ul class={styles.terms}>
        {describeChallengeRules(id).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {startingItems.length > 0 && (
        <ul class={styles.kit} aria-label={t("kit")}>
          {startingItems.map((item) => (
            <li key={item.id}>
              <ItemArt item={item} />
              <ItemLine item={item} />
            </li>
          ))}
        </ul>
      )}
      {CHALLENGES[id].jokers && <small>{t("lifelong")}</small>}
    </div>
  );
}

export function ChallengeCard({ id }: { readonly id: ChallengeId }): JSX.Element {
  return (
    <>
      <h3>{getChallengeName(id)}</h3>
      <p>{t(`pitches.${id}`)}</p>
      <ChallengeTerms id={id} />
    </>
  );
}
