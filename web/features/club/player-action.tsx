import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Credentials } from "../../../src/protocol/players.ts";
import { NameForm } from "../../kit/page/text-form.tsx";
import { runIfStillOnPage } from "../../kit/routing/navigation.ts";
import { ensurePlayer, loadName, setInitialName } from "../../kit/session/identity.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { t } from "./locales/index.ts";
import { useClubAction } from "./requests.ts";

/** Returns this browser's player, creating it if needed. `name` applies only if it has no name yet. */
export async function ensureNamedPlayer(name: string): Promise<Credentials> {
  const me = await ensurePlayer(name);
  if (!me) throw new Error(`Failed to load or create a player named "${name}"`);
  await setInitialName(name);
  return me;
}

type PlayerAction = (me: Credentials) => Promise<unknown>;

interface PlayerActionRunner {
  readonly busy: boolean;
  readonly run: (action: PlayerAction) => void;
  /** The caller must render this. It prompts for a name if none is stored. */
  readonly dialog: JSX.Element | undefined;
}

/** Runs actions that need a player from a public page, creating the player first if needed. */
export function usePlayerAction(): PlayerActionRunner {
  const [busy, runClubAction] = useClubAction();
  const [pending, setPending] = useState<{ action: PlayerAction }>();
  const runAs = (name: string, action: PlayerAction): void => {
    setPending(undefined);
    runClubAction(() => runIfStillOnPage(ensureNamedPlayer(name), action));
  };
  const runAction = (action: PlayerAction): void => {
    const name = loadName();
    if (name) runAs(name, action);
    else setPending({ action });
  };
  const dialog = pending && (
    <Dialog title={t("whoAreYou")} onClose={() => setPending(undefined)}>
      <NameForm onSubmit={(name) => runAs(name, pending.action)}>
        <Button submit kind="primary">
          {t("goOn")}
        </Button>
      </NameForm>
    </Dialog>
  );
  return { busy, run: runAction, dialog };
}
