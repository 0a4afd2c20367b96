import { useLayoutEffect, useState } from "preact/hooks";
import { loadWithMessages } from "../i18n/language.ts";
import { requestReload } from "./release.ts";

/**
 * Calls `load` once, on mount. Returns undefined until its result and the messages that it imports have loaded. If the
 * fetch fails, the page asks for a reload.
 */
export function useModule<Module>(load: () => Promise<Module>): Module | undefined {
  const [loaded, setLoaded] = useState<{ module: Module }>();
  useLayoutEffect(() => {
    loadWithMessages(load()).then((module) => setLoaded({ module }), requestReload);
  }, []);
  return loaded?.module;
}
