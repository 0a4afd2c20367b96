import { useState } from "preact/hooks";
import type { BlindRunOptionsInput } from "../../../../src/engine/blind-run/rules/options.ts";
import type { MatchAddress } from "../../../../src/protocol/server-frames.ts";
import { showError } from "../../../kit/network/errors.ts";
import { createAndOpenRoom } from "../../../kit/room/create-room.ts";

/** Either new options, or a finished match whose options and deal are reused. */
type RunRequest = { readonly options: BlindRunOptionsInput } | { readonly deal: MatchAddress };

/** Returns `[isStarting, startRun]`. `startRun` creates a room for a solo run, and starts it immediately. */
export function useNewRun(): [boolean, (request: RunRequest) => void] {
  const [isStarting, setStarting] = useState(false);
  function startRun(request: RunRequest): void {
    setStarting(true);
    void createAndOpenRoom({ game: "blind-run", ...request }, "deal")
      .catch(showError)
      .finally(() => setStarting(false));
  }
  return [isStarting, startRun];
}
