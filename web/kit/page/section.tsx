import type { ComponentChildren, JSX } from "preact";

/** A titled panel, for the `grid` of sections.module.css. */
export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="sheet paper stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
