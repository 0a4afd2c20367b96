import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { signIn } from "../../../../src/client/player-client.ts";
import type { Credentials } from "../../../../src/protocol/players.ts";
import { parseSignInCode } from "../../../../src/protocol/sign-in-code.ts";
import { Screen } from "../../../kit/page/screen.tsx";
import styles from "../../../kit/page/sections.module.css";
import { TextForm } from "../../../kit/page/text-form.tsx";
import { loadAllRooms } from "../../../kit/room/stored-rooms.ts";
import { navigateHome, replaceUrl, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { accessState } from "../../../kit/session/identity.ts";
import { useCurrentPlayer } from "../../../kit/session/use-current-player.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { t } from "../locales/index.ts";
import { hasSingleCredential, useAccess } from "../queries.ts";
import { useProfileAction } from "../requests.ts";
import { canUsePasskeys, requestPasskeySignIn } from "./passkeys.ts";
import { switchPlayer } from "./switch-player.ts";

/** The consequences of linking without a merge, for the player `me`. */
function SignOutWarning({ me }: { readonly me: Credentials }): JSX.Element {
  const access = useAccess(me, "on-demand").value;
  return (
    <div class="stack" role="status">
      <p>{t("willSignOut", { name: me.name })}</p>
      {access && hasSingleCredential(access) && (
        <p class="problem">
          {t("willLosePlayer", { name: me.name })} <a href="/me/devices">{t("makeRecoveryCode")}</a>
        </p>
      )}
    </div>
  );
}

/** A code in the URL fragment only prefills the field, so that opening or previewing the link signs nobody in. */
export function Page({ fragment }: PageProps): JSX.Element {
  const [isMergeChosen, setMergeChosen] = useState(true);
  const [busy, run] = useProfileAction();
  const me = useCurrentPlayer();
  useLayoutEffect(() => replaceUrl(location.pathname), []);
  const linkCode = fragment.get("code") ?? undefined;
  // The server refuses to merge a banned player.
  const isBanned = accessState.value.denial === "banned";
  const shouldMerge = isMergeChosen && !isBanned;
  const completeSignIn = (requestCredentials: () => Promise<Credentials | undefined>): Promise<void> =>
    runIfStillOnPage(switchPlayer(requestCredentials, shouldMerge), (isSignedIn) => isSignedIn && navigateHome());
  const hasGuestSeats = !me && loadAllRooms().some(([, { seat }]) => typeof seat === "number");
  return (
    <Screen title={t("signInTitle")} class="centred">
      <section class={joinClasses("sheet paper stack", styles.signIn)}>
        <h1>{t("signInTitle")}</h1>
        <p class="soft">{linkCode ? t("ownCodeOnly") : t("signInHelp")}</p>
        {me && !isBanned && (
          <Toggle
            label={t("mergePlayer", { name: me.name })}
            help={t("mergePlayerHelp", { name: me.name })}
            value={isMergeChosen}
            onChange={setMergeChosen}
          />
        )}
        {me && !shouldMerge && <SignOutWarning me={me} />}
        {hasGuestSeats && (
          <Toggle label={t("bringSeats")} help={t("bringSeatsHelp")} value={isMergeChosen} onChange={setMergeChosen} />
        )}
        <TextForm
          label={t("codeField")}
          initial={linkCode}
          input={{
            autocomplete: "one-time-code",
            autocapitalize: "characters",
            spellcheck: false,
            autofocus: !linkCode,
          }}
          check={(input) => (parseSignInCode(input) ? undefined : t("refusals.malformed-code"))}
          onSubmit={(input) => run(() => completeSignIn(() => signIn(location.origin, input)))}
        >
          <Button submit kind="primary" disabled={busy}>
            {t("linkThis")}
          </Button>
        </TextForm>
        {canUsePasskeys() && !linkCode && (
          <Button
            icon="lock"
            disabled={busy}
            onClick={() => run(() => completeSignIn(requestPasskeySignIn), { isUntimed: true })}
          >
            {t("usePasskey")}
          </Button>
        )}
      </section>
    </Screen>
  );
}
