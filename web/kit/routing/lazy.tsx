import type { ComponentChildren, ComponentType, FunctionComponent } from "preact";
import suspend, { ErrorBoundary } from "preact-iso/lazy";
import { loadWithMessages } from "../i18n/language.ts";
import { requestReload } from "./release.ts";

function handleLoadError(): FunctionComponent<object> {
  requestReload();
  return () => null;
}

/**
 * A component that is fetched, with its messages, on first render. It has a suspense boundary of its own, so only it is
 * missing meanwhile. If the fetch fails, the page asks for a reload.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ComponentChildren {
  const Component = suspend<ComponentType<Props>>(() => loadWithMessages(load()).catch(handleLoadError));
  return (props) => (
    <ErrorBoundary>
      <Component {...props} />
    </ErrorBoundary>
  );
}
