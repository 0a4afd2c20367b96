import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RuleList } from "../../kit/game/rules-dialog.tsx";
import { t as shell } from "../../kit/page/locales/index.ts";
import { Button } from "../../kit/ui/button.tsx";
import { showToast } from "../../kit/ui/notices.tsx";
import { RulesForm } from "../room/settings/options-dialog.tsx";
import { useLobby } from "./games.ts";
import { formatClubError } from "./requests.ts";

interface RulesFieldProps {
  readonly game: string;
  readonly options: unknown;
  /** Shows only the first summary line, which names the variant. */
  readonly brief?: boolean;
  /** Must reject if the server refuses `options`. Without it, the field is read-only. */
  readonly onChange?: (options: Record<string, unknown>) => Promise<unknown>;
}

/** A summary of `options`, with the game's form to edit them. Key it by `game`. */
export function RulesField({ game, options, brief, onChange }: RulesFieldProps): JSX.Element {
  const lobby = useLobby(game);
  const [editing, setEditing] = useState(false);
  if (!lobby || options === undefined) return <p class="soft">{shell("loading")}</p>;
  const changeOptions = async (changed: object): Promise<boolean> => {
    try {
      await onChange?.({ ...changed });
      return true;
    } catch (error) {
      showToast(formatClubError(error), "problem");
      return false;
    }
  };
  return (
    <>
      <RuleList lines={lobby.summarize(options).slice(0, brief ? 1 : undefined)} />
      {onChange && (
        <Button small icon="settings" onClick={() => setEditing(true)}>
          {shell("changeRules")}
        </Button>
      )}
      {editing && (
        <RulesForm onClose={() => setEditing(false)}>
          <lobby.OptionsForm options={options} seeded={false} onChange={changeOptions} onHints={() => undefined} />
        </RulesForm>
      )}
    </>
  );
}
