import type { ComponentChildren, JSX } from "preact";
import type { PlayerClient } from "../../../src/client/player-client.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import type { AsyncResult } from "../../kit/data/use-async.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen, Screen } from "../../kit/page/screen.tsx";
import styles from "../../kit/page/sections.module.css";
import { createPlayerClient } from "../../kit/session/client.ts";
import { useCurrentPlayer } from "../../kit/session/use-current-player.ts";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import { t } from "./locales/index.ts";
import { formatPlayerError } from "./requests.ts";

const TABS = [
  ["history", "/me"],
  ["stats", "/me/stats"],
  ["devices", "/me/devices"],
  ["data", "/me/data"],
] as const;

export interface PlayerProps {
  readonly me: Credentials;
  readonly client: PlayerClient;
}

/** Renders `children` with the current player, or a sign-in prompt if this browser has none. */
export function WithPlayer({
  children,
}: {
  readonly children: (playerProps: PlayerProps) => ComponentChildren;
}): JSX.Element {
  const me = useCurrentPlayer();
  if (me) return <>{children({ me, client: createPlayerClient(me) })}</>;
  if (me === undefined) return <LoadingScreen />;
  const action = (
    <>
      <p class="soft">{t("nobodyYetHelp")}</p>
      <a href="/me/link" class="button button-primary">
        {shell("playedElsewhere")}
      </a>
    </>
  );
  return <MessageScreen text={t("nobodyYet")} action={action} />;
}

interface ProfileScreenProps {
  readonly tab: (typeof TABS)[number][0];
  readonly Body: (playerProps: PlayerProps) => ComponentChildren;
}

export function ProfileScreen({ tab, Body }: ProfileScreenProps): JSX.Element {
  return (
    <WithPlayer>
      {(playerProps) => (
        <Screen title={t(`tabs.${tab}`)} class={styles.page}>
          <h1>{playerProps.me.name}</h1>
          <nav class="page-tabs" aria-label={t("sections")}>
            {TABS.map(([name, path]) => (
              <a key={name} href={path} aria-current={name === tab ? "page" : undefined}>
                {t(`tabs.${name}`)}
              </a>
            ))}
          </nav>
          <Body key={playerProps.me.key} {...playerProps} />
        </Screen>
      )}
    </WithPlayer>
  );
}

/** The loading or error state of a `request` that has no value yet. */
export function Pending({ request: { error, retry } }: { readonly request: AsyncResult<unknown> }): JSX.Element {
  if (!error) return <p class="empty soft waiting">{shell("loading")}</p>;
  return (
    <div class={joinClasses("empty stack", styles.failure)} role="alert">
      <p>{formatPlayerError(error)}</p>
      <Button onClick={retry}>{shell("tryAgain")}</Button>
    </div>
  );
}
