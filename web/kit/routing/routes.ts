import type { ComponentChildren } from "preact";

/** A page is remounted when its path or fragment changes, and rerendered when only its query does. */
export interface PageProps {
  /** The values of the pattern's `:name` segments. Each matches `[\w-]+`. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly fragment: URLSearchParams;
}

export type PageLoader = () => Promise<{ Page(props: PageProps): ComponentChildren }>;

/** Page modules by path pattern, such as `/c/:id`. The first pattern that matches wins. */
export type Routes = Readonly<Record<string, PageLoader>>;
