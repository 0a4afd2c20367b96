import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { getAppConfig } from "../app-config.ts";
import { Card } from "../cards/card.tsx";
import { lazy } from "../routing/lazy.tsx";
import { accessState } from "../session/identity.ts";
import { Button } from "../ui/button.tsx";
import { joinClasses } from "../ui/classes.ts";
import { t } from "./locales/index.ts";
import { PreferencesDialog } from "./preferences/index.ts";
import styles from "./screen.module.css";

const AccessNotice = lazy(async () => (await import("./access-notice/access-notice.tsx")).AccessNotice);

interface MainProps {
  /** The document title, without the site's name. */
  readonly title?: string;
  readonly class?: string;
  readonly testId?: string;
  readonly children: ComponentChildren;
}

/**
 * A screen's main landmark. It takes the focus on mount, so that keyboard and screen reader navigation restart there.
 */
export function Main({ title, testId, ...rest }: MainProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = [title, getAppConfig().title].filter(Boolean).join(" · ");
  }, [title]);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    (ref.current?.querySelector<HTMLElement>("[autofocus]") ?? ref.current)?.focus({ preventScroll: true });
  }, []);
  return <main ref={ref} tabIndex={-1} data-testid={testId} {...rest} />;
}

function Wordmark(): JSX.Element {
  return (
    <a href="/" class={styles.wordmark}>
      {getAppConfig().title}
    </a>
  );
}

/** The layout of every screen except the table. `tools` are buttons for the masthead. */
export function Screen({ tools, ...main }: MainProps & { readonly tools?: ComponentChildren }): JSX.Element {
  const [isDialogOpen, setDialogOpen] = useState(false);
  return (
    <div class={styles.screen}>
      <header class={styles.masthead} data-part="masthead">
        <Wordmark />
        {tools}
        <Button kind="quiet" icon="settings" label={t("preferences")} onClick={() => setDialogOpen(true)} />
      </header>
      {accessState.value.denial && <AccessNotice />}
      <Main {...main} class={joinClasses(styles.screenMain, main.class)} />
      {isDialogOpen && <PreferencesDialog onClose={() => setDialogOpen(false)} />}
    </div>
  );
}

function Fan(): JSX.Element {
  return (
    <div class={styles.fan}>
      {[0, 1, 2].map((index) => (
        <Card key={index} face={null} label={null} />
      ))}
    </div>
  );
}

export function LoadingScreen({ text = t("loading") }: { readonly text?: string }): JSX.Element {
  return (
    <Screen class={joinClasses("centred waiting", styles.loading)}>
      <Fan />
      <h1 aria-live="polite">{text}</h1>
    </Screen>
  );
}

/** A full-screen message, with an optional `action` and a link to the home page. */
export function MessageScreen({
  text,
  action,
}: {
  readonly text: string;
  readonly action?: ComponentChildren;
}): JSX.Element {
  return (
    <Screen class="centred">
      <Fan />
      <div class={joinClasses("sheet paper stack", styles.message)}>
        <h1>{text}</h1>
        {action}
        <a href="/" class="button button-plain">
          {t("home")}
        </a>
      </div>
    </Screen>
  );
}

export function ReloadButton(): JSX.Element {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      {t("reload")}
    </Button>
  );
}
