import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { previewInvite } from "../../../src/client/club-client.ts";
import { RefusedError } from "../../../src/client/errors.ts";
import { getClubPath } from "../../../src/protocol/club-links.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import { useAsync } from "../../kit/data/use-async.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen, Screen } from "../../kit/page/screen.tsx";
import { NameForm } from "../../kit/page/text-form.tsx";
import { navigate, runIfStillOnPage } from "../../kit/routing/navigation.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { loadPlayerClient } from "../../kit/session/client.ts";
import { loadName, player } from "../../kit/session/identity.ts";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import styles from "./layout.module.css";
import { t } from "./locales/index.ts";
import { ensureNamedPlayer } from "./player-action.tsx";
import { createClubClient, formatClubError, useClubAction } from "./requests.ts";

/** Replaces the current history entry, so that Back does not return to the invitation. */
function redirectToClub(id: string): void {
  navigate(getClubPath(id), { replace: true });
}

/** The server ignores `invite` for a public club. */
export function Invitation({ id, invite }: { readonly id: string; readonly invite: string }): JSX.Element {
  const {
    value: club,
    error,
    retry,
  } = useServerQuery({
    key: ["invitation", id, invite],
    isPublic: true,
    refresh: "on-demand",
    fetch: (signal) => previewInvite(location.origin, id, invite, { signal }),
  });
  const [busy, run] = useClubAction();
  const signInLink = <a href="/me/link">{t("memberElsewhere")}</a>;
  if (error && (!club || error instanceof RefusedError)) {
    const text = error instanceof RefusedError && invite === "-" ? t("refusals.no-such-club") : formatClubError(error);
    const retryButton = <Button onClick={retry}>{shell("tryAgain")}</Button>;
    return <MessageScreen text={text} action={error instanceof RefusedError ? signInLink : retryButton} />;
  }
  if (!club) return <LoadingScreen />;
  // A club shows the player's own name, so a field here would rename them everywhere.
  const playerName = player.value && loadName();
  const joinClub = (name: string): void =>
    run(() =>
      runIfStillOnPage(
        ensureNamedPlayer(name).then((me) => createClubClient(me, id).join(invite)),
        () => redirectToClub(id),
      ),
    );
  return (
    <Screen title={club.name} class="centred">
      <section class={joinClasses("sheet paper stack", styles.invitation)}>
        <p class="eyebrow">{t("invitedTo")}</p>
        <h1 dir="auto">{club.name}</h1>
        <p class="soft">{t("memberCount", { count: club.members })}</p>
        {playerName ? (
          <>
            <p>{t("joiningAs", { name: playerName })}</p>
            <Button autofocus kind="primary" disabled={busy} onClick={() => joinClub(playerName)}>
              {t("joinClub")}
            </Button>
          </>
        ) : (
          <NameForm initial={loadName()} onSubmit={joinClub}>
            <Button submit kind="primary" disabled={busy}>
              {t("joinClub")}
            </Button>
          </NameForm>
        )}
        {signInLink}
      </section>
    </Screen>
  );
}

/** Redirects a member to the club, even if `invite` is outdated. Shows the invitation to anyone else. */
export function Page({ params: { id = "", invite = "" } }: PageProps): JSX.Element {
  const club = id.toLowerCase();
  // Uncached, because a stale membership would redirect a former member away from the invitation.
  const { value: isMember, error } = useAsync(async (signal) => {
    const clubs = await (await loadPlayerClient(signal))?.clubs();
    return clubs?.items.some((candidate) => candidate.id === club) ?? false;
  });
  useEffect(() => {
    if (isMember) redirectToClub(club);
  }, [isMember]);
  return isMember === false || error ? <Invitation id={club} invite={invite} /> : <LoadingScreen />;
}
