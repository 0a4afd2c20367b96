import { signal } from "@preact/signals";
import { localPlay } from "./preferences.ts";

/** Precaching downloads every asset, so registration is delayed until the first screen has loaded. */
const REGISTRATION_DELAY_MS = 2000;

/** Opens the browser's install prompt. Undefined until `beforeinstallprompt` fires. */
export const installPrompt = signal<(() => void) | undefined>(undefined);

function storeInstallPrompt(event: Event): void {
  if (!("prompt" in event) || typeof event.prompt !== "function") return;
  const prompt = event.prompt.bind(event);
  installPrompt.value = () => {
    installPrompt.value = undefined;
    prompt();
  };
}

/** Errors from blocked storage or a missing network are ignored, because the next page load retries. */
function ignoreError(): void {}

export async function sendRecords(): Promise<void> {
  if (localPlay.peek().used) await import("./send-records.ts").then((module) => module.sendRecords(), ignoreError);
}

export function prepareForOffline(): void {
  addEventListener("beforeinstallprompt", storeInstallPrompt);
  addEventListener("online", sendRecords);
  void sendRecords();
  // `navigator.serviceWorker` exists only in secure contexts.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    setTimeout(() => navigator.serviceWorker.register("/sw.js").catch(ignoreError), REGISTRATION_DELAY_MS);
}
