import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import { type LobbyEvidence, type VerificationResult, verifyRecord } from "../../../src/records/verify.ts";
import { t as tPage } from "../../kit/page/locales/index.ts";
import { loadRoom } from "../../kit/room/stored-rooms.ts";
import { Icon, type IconName } from "../../kit/ui/icon.tsx";
import { CheckStatus } from "../room/ending/check-status.tsx";
import { t } from "./locales/index.ts";
import { useEngine } from "./use-engine.ts";

const ICONS: Readonly<Record<VerificationResult["result"], IconName>> = {
  verified: "shield",
  "other-rules": "info",
  differs: "warning",
};

export interface MatchAddress {
  readonly code: string;
  readonly match: number;
}

/** Returns the commitment and entropy that this browser stored. Unconfirmed entropy is included only if the record has it. */
function getWitnessedValues({ stirs }: MatchRecord, { code, match }: MatchAddress): LobbyEvidence {
  const { commitment, entropy, unconfirmed } = loadRoom(code)?.matches?.[match] ?? {};
  return unconfirmed && !stirs.some((stir) => stir.entropy === entropy) ? { commitment } : { commitment, entropy };
}

function describeVerification(verification: VerificationResult, record: MatchRecord, evidence: LobbyEvidence): string {
  if (verification.result === "differs") return t(`differences.${verification.at}`);
  if (verification.result === "other-rules") return t("otherRules");
  const witness = evidence.entropy ? t("sawAndStirred") : evidence.commitment ? t("sawOnly") : t("sawNothing");
  return [
    t("allReplay", { moves: record.actions.length }),
    record.seeded ? t("typedSeed") : witness,
    t("namesNotCovered"),
  ].join(" ");
}

/** Verifies `record` against the rules and the stored lobby evidence, and shows the result. */
export function RecordCheck({
  record,
  ...address
}: MatchAddress & { readonly record: MatchRecord }): JSX.Element | null {
  const evidence = getWitnessedValues(record, address);
  const game = useEngine(record.game);
  const verification = useMemo(() => game && verifyRecord(game, record, evidence), [game, record]);
  if (game === undefined) return null;
  if (!verification) return <CheckStatus>{tPage("unknownGame")}</CheckStatus>;
  return (
    <CheckStatus result={verification.result}>
      <Icon name={ICONS[verification.result]} />
      <p>
        <b>{t(`verdicts.${verification.result}`)}</b>{" "}
        <small>{describeVerification(verification, record, evidence)}</small>
      </p>
    </CheckStatus>
  );
}
