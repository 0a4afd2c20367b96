import type { JSX } from "preact";
import { CHALLENGE_IDS, type ChallengeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { getDiscoveryKey } from "../collection/discoveries.ts";
import { ItemArt } from "../items/index.ts";
import { getChallengeName } from "../items/setups.ts";
import { t as lobby } from "../lobby/locales/index.ts";
import { Picker } from "../setup/pickers.tsx";
import { ChallengeTerms } from "./challenge-card.tsx";
import { t } from "./locales/index.ts";
import { getEmblemItem } from "./terms.ts";

interface ChallengePickerProps {
  readonly value: ChallengeId;
  readonly won: ReadonlySet<string>;
  onChange(id: ChallengeId): void;
}

export function ChallengePicker({ value, won, onChange }: ChallengePickerProps): JSX.Element {
  return (
    <>
      <Picker
        label={lobby("challenge.name")}
        ids={CHALLENGE_IDS}
        value={value}
        columnCount={5}
        picture={(id) => <ItemArt item={getEmblemItem(id)} />}
        text={(id) => ({ name: getChallengeName(id), description: t(`pitches.${id}`) })}
        won={(id) => won.has(getDiscoveryKey({ kind: "challenge", id }))}
        onChange={onChange}
      />
      <ChallengeTerms id={value} />
    </>
  );
}
