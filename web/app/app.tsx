import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LocationProvider } from "preact-iso/router";
import { language } from "../kit/i18n/language.ts";
import { t } from "../kit/page/locales/index.ts";
import { ReloadButton } from "../kit/page/screen.tsx";
import { reloadReason } from "../kit/routing/release.ts";
import type { Routes } from "../kit/routing/routes.ts";
import { Button } from "../kit/ui/button.tsx";
import { joinClasses } from "../kit/ui/classes.ts";
import { Notices } from "../kit/ui/notices.tsx";
import { preferences } from "../kit/ui/preferences.ts";
import styles from "./app.module.css";
import { AppRouter } from "./router.tsx";

function ReloadBanner(): JSX.Element | null {
  const reason = reloadReason.value;
  if (!reason) return null;
  const dismissBanner = (): void => {
    reloadReason.value = undefined;
  };
  return (
    <div class={joinClasses("paper", styles.reloadBanner)} role="alert">
      <p>{t(`reloadBecause.${reason}`)}</p>
      <ReloadButton />
      <Button kind="quiet" icon="close" label={t("later")} onClick={dismissBanner} />
    </div>
  );
}

export function App({ routes }: { readonly routes: Routes }): JSX.Element {
  const locale = language.value;
  const { fourColours, jumbo, size } = preferences.value;
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = locale;
    root.classList.toggle("four-colours", fourColours);
    root.classList.toggle("jumbo-index", jumbo);
    root.classList.toggle("large-text", size > 1);
    root.style.fontSize = `${size * 100}%`;
  }, [locale, fourColours, jumbo, size]);
  return (
    <>
      <LocationProvider>
        <AppRouter routes={routes} />
      </LocationProvider>
      <ReloadBanner />
      <Notices />
    </>
  );
}
