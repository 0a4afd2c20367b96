import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLUB_LIMITS } from "../../../../src/protocol/club-limits.ts";
import type { EventTableView } from "../../../../src/protocol/club-responses.ts";
import type { GameLobby } from "../../../kit/game/contract.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Select } from "../../../kit/ui/fields.tsx";
import { useLobby } from "../games.ts";
import { t } from "../locales/index.ts";
import { TextField, validateLength } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import type { EventProps } from "./event-tools.tsx";
import { parseScore } from "./parse-score.ts";

interface CorrectionProps extends EventProps {
  readonly table: EventTableView;
  /** The formatted player names of each side. */
  readonly sides: readonly string[];
  readonly onClose: () => void;
}

/** Returns the index of the only highest of `scores`. */
function findLeader(scores: readonly number[]): number | undefined {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}

export function CorrectionDialog(props: CorrectionProps): JSX.Element | null {
  const lobby = useLobby(props.event.game);
  return lobby ? <CorrectionForm {...props} lobby={lobby} /> : null;
}

function CorrectionForm({
  client,
  event,
  table,
  sides,
  onClose,
  lobby,
}: CorrectionProps & { readonly lobby: GameLobby }): JSX.Element {
  const { result } = table;
  const applyOutcome = (sides.length > 1 && lobby.applyOutcome) || ((score: number) => score);
  const storedScores = result ? event.sides.map(([seat = 0]) => applyOutcome(result.scores[seat] ?? 0, false)) : [];
  const storedInputs = sides.map((_, side) => (result ? (lobby.scoreText ?? String)(storedScores[side] ?? 0) : ""));
  const storedWinner = event.sides.findIndex((seats) => seats.some((seat) => result?.winners.includes(seat)));
  const isDecidedByScore = storedWinner < 0 || (storedWinner === findLeader(storedScores) && !result?.forfeits?.length);
  const initialWinner = isDecidedByScore ? undefined : storedWinner;
  const [inputs, setInputs] = useState(storedInputs);
  const [winner, setWinner] = useState(initialWinner);
  const [note, setNote] = useState("");
  const [submitted, setSubmitted] = useState(false);
  const [busy, run] = useClubAction();
  const bySide = inputs.map((text, side) =>
    text === storedInputs[side] ? storedScores[side] : (lobby.parseScore ?? parseScore)(text),
  );
  const noteError = validateLength(note, CLUB_LIMITS.notesLength);
  const saveCorrection = (): void => {
    setSubmitted(true);
    if (bySide.includes(undefined) || noteError) return;
    const winningSide = winner ?? findLeader(bySide.map((score) => score ?? 0));
    const scores = table.players.map((_, seat) => {
      const side = event.sides.findIndex((seats) => seats.includes(seat));
      return applyOutcome(bySide[side] ?? 0, side === winningSide);
    });
    // `winners` is sent only if the organiser changed the field.
    const winners = winner === initialWinner ? undefined : [...(event.sides[winningSide ?? -1] ?? [])];
    run(() =>
      client.correctResult(event.id, { round: table.round, table: table.table, scores, winners, note }).then(onClose),
    );
  };
  const actions = (
    <Button kind="primary" disabled={busy} onClick={saveCorrection}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("roundAndTable", { round: table.round, table: table.table })} onClose={onClose} actions={actions}>
      <div class="stack">
        <p class="soft">
          {table.status === "waiting" || table.status === "playing" ? t("enterResultHelp") : t("correctHelp")}
        </p>
        {sides.map((names, side) => (
          <TextField
            key={side}
            label={t("scoreOf", { names })}
            value={inputs[side] ?? ""}
            error={submitted && bySide[side] === undefined ? t("wholeNumber") : undefined}
            onChange={(text) => setInputs(inputs.with(side, text))}
          />
        ))}
        {sides.length > 1 && (
          <Select
            label={t("winner")}
            value={winner}
            choices={[
              { value: undefined, label: t("higherScore") },
              ...sides.map((label, value) => ({ value, label })),
            ]}
            onChange={setWinner}
          />
        )}
        <TextField label={t("reason")} value={note} error={noteError} onChange={setNote} />
      </div>
    </Dialog>
  );
}
