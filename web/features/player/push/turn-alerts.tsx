import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerClient } from "../../../../src/client/player-client.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import type { SlotProps } from "../../../kit/feature.ts";
import { isRefusal, showError } from "../../../kit/network/errors.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { createPlayerClient, loadPlayerClient } from "../../../kit/session/client.ts";
import { ensurePlayer, loadName, player } from "../../../kit/session/identity.ts";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { t } from "./locales/index.ts";
import { type AlertState, disableAlerts, enableAlerts, fetchAlertState } from "./subscription.ts";

async function getClient(): Promise<PlayerClient> {
  const me = await ensurePlayer(loadName() ?? shell("defaultName"));
  if (!me) throw new Error("Failed to load or create a player for the push subscription");
  return createPlayerClient(me);
}

/** The toggle for this device's push notifications. */
export function TurnAlerts({ owner }: SlotProps["turnAlerts"]): JSX.Element | null {
  const initialState = useAsync(async () => fetchAlertState(await loadPlayerClient()));
  const [updatedState, setUpdatedState] = useState<AlertState>();
  const [busy, setBusy] = useState(false);
  const state = updatedState ?? (initialState.error ? "off" : initialState.value);
  // A seat that a pass moved here notifies its own player's devices. Subscribing would create a second player.
  if (!state || (owner && owner !== player.value?.id)) return null;
  if (state === "blocked" || state === "unsupported") return <small role="status">{t(state)}</small>;
  const toggleAlerts = async (on: boolean): Promise<void> => {
    if (busy) return;
    setBusy(true);
    try {
      setUpdatedState(await (on ? enableAlerts : disableAlerts)(getClient));
    } catch (error) {
      if (isRefusal(error, "unknown-push-service")) setUpdatedState("unsupported");
      else showError(error);
    }
    setBusy(false);
  };
  return <Toggle label={t("tellMe")} help={t("help")} value={(state === "on") !== busy} onChange={toggleAlerts} />;
}
