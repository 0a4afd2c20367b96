// Makes Back close the open dialog. All open dialogs share one history entry. It is never popped by script, because
// `history.back()` would race with a navigation; Back skips it when it is stale.

const closeHandlers: (() => void)[] = [];
/** The URL while the dialogs' history entry is current. */
let coveredUrl: string | undefined;

function pushDialogEntry(): void {
  if (history.state !== "dialog") {
    history.replaceState("under-dialog", "");
    history.pushState("dialog", "");
  }
  coveredUrl = location.href;
}

/** Registers `close` as the handler of Back. Returns a function that unregisters it. */
export function closeOnBack(close: () => void): () => void {
  closeHandlers.push(close);
  pushDialogEntry();
  return () => void closeHandlers.splice(closeHandlers.indexOf(close), 1);
}

export function isOnDialogEntry(): boolean {
  return history.state === "dialog";
}

/** Call it after a navigation. A link that was followed from a dialog leaves a stale entry, which Back must step over. */
export function syncDialogEntry(): void {
  coveredUrl = isOnDialogEntry() ? location.href : undefined;
}

/** Changes the address bar without a navigation: to remove a secret from it, or to add a position. */
export function replaceUrl(url: string): void {
  history.replaceState(history.state, "", url);
  syncDialogEntry();
}

/** Returns true if the `popstate` event left the dialogs' entry, and has been handled here. */
export function handleDialogPopState({ state }: PopStateEvent): boolean {
  const address = coveredUrl;
  coveredUrl = undefined;
  if (address === undefined || state !== "under-dialog") return false;
  history.replaceState(state, "", address);
  const close = closeHandlers.at(-1);
  if (close) close();
  else history.back();
  setTimeout(() => closeHandlers.length > 0 && pushDialogEntry());
  return true;
}
