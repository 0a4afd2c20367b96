import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { handleDialogPopState, isOnDialogEntry, replaceUrl, syncDialogEntry } from "../ui/dialog-history.ts";
import { normalizeUrl } from "./paths.ts";

export { replaceUrl };

let route: ReturnType<typeof useLocation>["route"] | undefined;
let navigationCount = 0;

export function normalizeLocation(): void {
  replaceUrl(normalizeUrl(location.pathname + location.search + location.hash));
}

/**
 * Connects `navigate` to the enclosing `LocationProvider`, and returns the URL as it was at the last navigation. A page
 * may since have removed a secret from it with `replaceUrl`.
 */
export function useNavigation(): URL {
  const provider = useLocation();
  // `LocationProvider` ignores a change of the fragment alone.
  const [popStateCount, setPopStateCount] = useState(0);
  route = provider.route;
  // A child's layout effect runs first, so this listener precedes the provider's.
  useLayoutEffect(() => {
    const handlePopState = (event: PopStateEvent): void => {
      if (handleDialogPopState(event)) {
        event.stopImmediatePropagation();
        return;
      }
      normalizeLocation();
      setPopStateCount((count) => count + 1);
    };
    addEventListener("popstate", handlePopState);
    return () => removeEventListener("popstate", handlePopState);
  }, []);
  return useMemo(() => {
    navigationCount++;
    syncDialogEntry();
    return new URL(location.href);
  }, [provider.url, popStateCount]);
}

/** Opens the root-relative `url`. The history entry of an open dialog is replaced, so that Back skips it. */
export function navigate(url: string, { replace = isOnDialogEntry() } = {}): void {
  route?.(url, replace);
  scrollTo(0, 0);
}

export function navigateHome(): void {
  navigate("/");
}

/** Returns a predicate that is true until the next navigation. */
export function trackPage(): () => boolean {
  const initialCount = navigationCount;
  return () => navigationCount === initialCount;
}

/** Calls `onResult` only if no navigation happened during `request`, so that a late response cannot leave another page. */
export async function runIfStillOnPage<Value>(
  request: Promise<Value>,
  onResult: (result: Value) => unknown,
): Promise<void> {
  const isStillOnPage = trackPage();
  const result = await request;
  if (isStillOnPage()) await onResult(result);
}
