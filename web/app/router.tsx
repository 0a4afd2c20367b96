import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { exec, Route, Router, useRoute } from "preact-iso/router";
import { t } from "../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen, ReloadButton } from "../kit/page/screen.tsx";
import { useNavigation } from "../kit/routing/navigation.ts";
import type { PageLoader, Routes } from "../kit/routing/routes.ts";
import { useModule } from "../kit/routing/use-module.ts";
import { accessState } from "../kit/session/identity.ts";

/** Pages put their params into API paths, so an escape such as %2F must not reach them. */
const VALID_PATH = /^[\w/-]+$/;

interface RouteProps {
  readonly load: PageLoader;
  readonly url: URL;
}

function LazyPage({ load, url }: RouteProps): JSX.Element {
  const { params } = useRoute();
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const module = useModule(load);
  if (error) return <MessageScreen text={t("pageFault")} action={<ReloadButton />} />;
  if (!module) return <LoadingScreen />;
  return <module.Page params={params} query={url.searchParams} fragment={new URLSearchParams(url.hash.slice(1))} />;
}

function KeyedPage({ load, url }: RouteProps): JSX.Element {
  return <LazyPage key={url.pathname + url.hash + accessState.value.signedOutAt} load={load} url={url} />;
}

function NotFoundPage(): JSX.Element {
  return <MessageScreen text={t("noSuchPage")} />;
}

/** Starts to fetch the current URL's page before the first render, which has to wait for the messages. */
export function preloadPage(routes: Routes): void {
  if (!VALID_PATH.test(location.pathname)) return;
  const [, load] = Object.entries(routes).find(([pattern]) => exec(location.pathname, pattern)) ?? [];
  // `LazyPage` imports it again, and reports a failure.
  load?.().catch(() => undefined);
}

export function AppRouter({ routes }: { readonly routes: Routes }): JSX.Element {
  const url = useNavigation();
  if (!VALID_PATH.test(url.pathname)) return <NotFoundPage />;
  return (
    <Router>
      {Object.entries(routes).map(([path, load]) => (
        <Route key={path} path={path} component={KeyedPage} load={load} url={url} />
      ))}
      <Route default component={NotFoundPage} />
    </Router>
  );
}
