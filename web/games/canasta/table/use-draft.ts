import { useLayoutEffect, useState } from "preact/hooks";
import type { CanastaView } from "../../../../src/engine/canasta/rules/index.ts";
import { loadStored, saveStored } from "../../../kit/ui/storage.ts";
import { type Draft, syncDraft } from "./draft.ts";
import { handSettings } from "./hand-order.ts";

export type EditDraft = (edit: (draft: Draft) => Draft) => void;

/** Returns the storage key of `name` for the room in the current URL. */
export function getRoomStorageKey(name: string): string {
  return `canasta:${name}:${location.pathname.toUpperCase()}`;
}

function loadDraft(): Draft | undefined {
  const draft = loadStored<Draft>(getRoomStorageKey("draft"));
  // Drafts stored by release 1.0 have no `staged` field.
  return draft && { ...draft, staged: draft.staged ?? [] };
}

/** Returns the draft for `view` and its updater. With `persist`, the draft survives a reload. */
export function useDraft(view: CanastaView, persist: boolean): [Draft, EditDraft] {
  const { order } = handSettings.value;
  const [latest] = useState(() => ({ draft: syncDraft(persist ? loadDraft() : undefined, view, order) }));
  const [, setEdited] = useState<Draft>();
  const draft = syncDraft(latest.draft, view, order);
  latest.draft = draft;
  const over = view.winners !== undefined;
  useLayoutEffect(() => {
    if (persist) saveStored(getRoomStorageKey("draft"), over ? undefined : draft);
  }, [draft, persist, over]);
  const editDraft: EditDraft = (change) => {
    latest.draft = change(latest.draft);
    setEdited(latest.draft);
  };
  return [draft, editDraft];
}
