// Must be the first import: the first stylesheet that names the cascade layers fixes their order.
import "../kit/styles/global.css";
import { render } from "preact";
import { type AppConfig, setAppConfig } from "../kit/app-config.ts";
import { negotiateLanguage, setLanguage } from "../kit/i18n/language.ts";
import { watchNetwork } from "../kit/network/online.ts";
import { normalizeLocation } from "../kit/routing/navigation.ts";
import { requestReload } from "../kit/routing/release.ts";
import { watchPlayer } from "../kit/session/identity.ts";
import { installDoubleTapGuard } from "../kit/ui/double-tap-guard.ts";
import { resumeAudio } from "../kit/ui/sound.ts";
import { loadStored } from "../kit/ui/storage.ts";
import { reloadStoredSettings } from "../kit/ui/stored-settings.ts";
import { App } from "./app.tsx";
import { features } from "./features.ts";
import { preloadPage } from "./router.tsx";

/**
 * Starts the page with the given games, and renders it into `root`.
 *
 * @example createApp({ title: "Baize", games: [canasta], loadEngine }, document.body);
 */
export function createApp(config: Omit<AppConfig, "features">, root: Element): void {
  setAppConfig({ ...config, features });
  const routes = Object.fromEntries(
    [...features, ...config.games].flatMap((part) => Object.entries(part.routes ?? {})),
  );
  normalizeLocation();
  preloadPage(routes);
  watchNetwork();
  watchPlayer();
  for (const feature of features) feature.start?.();
  installDoubleTapGuard();
  addEventListener("storage", reloadStoredSettings);
  addEventListener("click", resumeAudio);
  addEventListener("keydown", resumeAudio);
  void setLanguage(negotiateLanguage([loadStored<string>("language") ?? "", ...navigator.languages]))
    .catch(requestReload)
    .then(() => render(<App routes={routes} />, root));
}
