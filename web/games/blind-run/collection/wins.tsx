import type { JSX } from "preact";
import { DECK_IDS, type DeckId, STAKE_IDS, type StakeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { ItemArt } from "../items/index.ts";
import { getDeckText, getStakeText } from "../items/setups.ts";
import styles from "./collection.module.css";
import { getWinKey } from "./discoveries.ts";
import { t } from "./locales/index.ts";
import type { DiscoverySets } from "./use-discoveries.ts";

interface WinsProps {
  readonly discoveries: DiscoverySets;
  onChoose(deck: DeckId, stake: StakeId): void;
}

/** A table of decks by stakes. Each cell calls `onChoose` with its pair. */
export function Wins({ discoveries: { won }, onChoose }: WinsProps): JSX.Element {
  const pairs = DECK_IDS.flatMap((deck) => STAKE_IDS.map((stake) => getWinKey(deck, stake)));
  return (
    <>
      <p>{t("winsTally", { won: countWhere(pairs, (pair) => won.has(pair)), all: pairs.length })}</p>
      <table class={styles.wins}>
        <thead>
          <tr>
            <td />
            {STAKE_IDS.map((id) => (
              <th key={id} scope="col" title={getStakeText(id).name}>
                <ItemArt item={{ kind: "stake", id }} />
                <span class="sr-only">{getStakeText(id).name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DECK_IDS.map((deck) => (
            <tr key={deck}>
              <th scope="row" title={getDeckText(deck).name}>
                <ItemArt item={{ kind: "deck", id: deck }} />
                <span>{getDeckText(deck).name}</span>
              </th>
              {STAKE_IDS.map((stake) => {
                const isWon = won.has(getWinKey(deck, stake));
                const label = t("square", {
                  deck: getDeckText(deck).name,
                  stake: getStakeText(stake).name,
                  won: isWon,
                });
                return (
                  <td key={stake}>
                    <button
                      type="button"
                      class={joinClasses(isWon && styles.win)}
                      aria-label={label}
                      title={label}
                      onClick={() => onChoose(deck, stake)}
                    >
                      {isWon && <Icon name="crown" />}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
