import type { JSX } from "preact";
import { CHALLENGE_IDS, type ChallengeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { Screen } from "../../../kit/page/screen.tsx";
import { navigate } from "../../../kit/routing/navigation.ts";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { createStoredSettings } from "../../../kit/ui/stored-settings.ts";
import { useBackground } from "../animation/ambience.ts";
import { ChallengePicker } from "../challenges/challenge-picker.tsx";
import { type Setup, SetupPickers } from "../setup/pickers.tsx";
import { useNewRun } from "../setup/start.ts";
import styles from "./collection.module.css";
import { ItemCollection } from "./item-collection.tsx";
import { t } from "./locales/index.ts";
import { type DiscoverySets, useDiscoveries } from "./use-discoveries.ts";
import { Wins } from "./wins.tsx";

const TABS = ["decks", "challenges", "collection", "wins"] as const;

const [setup, updateSetup] = createStoredSettings<Setup & { readonly challenge: ChallengeId }>("blind-run:setup", {
  deck: "red",
  stake: "white",
  challenge: CHALLENGE_IDS[0],
});

function NewRun({
  discoveries: { won },
  isChallenge,
}: {
  readonly discoveries: DiscoverySets;
  readonly isChallenge: boolean;
}): JSX.Element {
  const [isStarting, startRun] = useNewRun();
  const { deck, stake, challenge } = setup.value;
  const options = isChallenge ? { challenge } : { deck, stake };
  return (
    <div class={styles.setup}>
      {isChallenge ? (
        <ChallengePicker value={challenge} won={won} onChange={(id) => updateSetup({ challenge: id })} />
      ) : (
        <SetupPickers deck={deck} stake={stake} won={won} onChange={updateSetup} />
      )}
      <Button kind="primary" icon="play" disabled={isStarting} onClick={() => startRun({ options })}>
        {t("start")}
      </Button>
    </div>
  );
}

/** The pages outside a run: deck and challenge selection, the item collection, and wins. */
export function Page({ params }: PageProps): JSX.Element {
  const tab = TABS.find((each) => each === params.tab) ?? "decks";
  const discoveries = useDiscoveries();
  useBackground("small");
  return (
    <Screen title={t(`tabs.${tab}`)} class={styles.page}>
      <h1 class="sr-only">{t(`tabs.${tab}`)}</h1>
      <nav aria-label={t("sections")}>
        {TABS.map((each) => (
          <a key={each} href={`/blind-run/${each}`} aria-current={each === tab ? "page" : undefined}>
            {t(`tabs.${each}`)}
          </a>
        ))}
      </nav>
      {(tab === "decks" || tab === "challenges") && (
        <NewRun discoveries={discoveries} isChallenge={tab === "challenges"} />
      )}
      {tab === "collection" && <ItemCollection discoveries={discoveries} />}
      {tab === "wins" && (
        <Wins
          discoveries={discoveries}
          onChoose={(deck, stake) => {
            updateSetup({ deck, stake });
            navigate("/blind-run/decks");
          }}
        />
      )}
    </Screen>
  );
}
