import { useEffect, useRef, useState } from "preact/hooks";
import type { ClubClient } from "../../../../src/client/club-client.ts";
import type { FormatId } from "../../../../src/protocol/club-requests.ts";
import type { ResolvedOptions } from "../../../../src/protocol/club-responses.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { formatClubError } from "../requests.ts";

type Options = Record<string, unknown>;

/**
 * Returns the options that the server resolves for `game` and `format`, and a function that changes them. Custom
 * options persist per game. If `format` refuses them, the error is shown and the club's options apply.
 */
export function useEventRules(
  client: ClubClient,
  game: string,
  format: FormatId,
): [ResolvedOptions | undefined, (options: Options) => Promise<void>] {
  const optionsByGame = useRef(new Map<string, Options>());
  // Keyed by game and format, so that a late response cannot overwrite another pair's.
  const [resolved, setResolved] = useState<Readonly<Record<string, ResolvedOptions>>>({});
  const key = `${game} ${format}`;
  const resolveRules = async (options?: Options): Promise<void> => {
    const rules = await client.resolveOptions({ game, format, options });
    setResolved((others) => ({ ...others, [key]: rules }));
  };
  useEffect(() => {
    const reportError = (error: unknown): void => showToast(formatClubError(error), "problem");
    const customOptions = optionsByGame.current.get(game);
    setResolved({});
    resolveRules(customOptions).catch((error: unknown) => {
      reportError(error);
      if (customOptions) resolveRules().catch(reportError);
    });
  }, [key]);
  const changeRules = async (options: Options): Promise<void> => {
    await resolveRules(options);
    optionsByGame.current.set(game, options);
  };
  return [resolved[key], changeRules];
}
