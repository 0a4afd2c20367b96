import type { ComponentChildren, JSX } from "preact";
import type { Page } from "../../../src/protocol/pages.ts";
import { Button } from "../ui/button.tsx";
import { showToast } from "../ui/notices.tsx";
import type { ServerList } from "./queries.ts";

interface LoadMoreButtonProps {
  readonly list: ServerList<Page<unknown>>;
  readonly formatError: (error: unknown) => string;
  readonly small?: boolean;
  readonly children: ComponentChildren;
}

/** Loads the next page of `list`. Renders nothing on the last page. */
export function LoadMoreButton({ list, formatError, ...props }: LoadMoreButtonProps): JSX.Element | null {
  const { loadMore, isLoadingMore } = list;
  if (!loadMore) return null;
  const showError = (error: unknown): void => showToast(formatError(error), "problem");
  return <Button {...props} disabled={isLoadingMore} onClick={() => void loadMore().catch(showError)} />;
}
