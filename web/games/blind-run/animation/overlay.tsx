import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../../../kit/ui/use-size.ts";
import { Animator } from "./animator.ts";
import styles from "./overlay.module.css";

/** Creates the `Animator` and its two layers. It must be a direct child of the table's root element. */
export function Overlay({ animator }: { readonly animator: RefObject<Animator | undefined> }): JSX.Element {
  const labels = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(labels);
  useLayoutEffect(() => {
    const table = labels.current?.parentElement;
    if (table && labels.current && canvas.current)
      animator.current = new Animator(table, labels.current, canvas.current);
  }, []);
  return (
    <>
      <canvas ref={canvas} class={styles.overlay} width={size?.width} height={size?.height} />
      <div ref={labels} class={styles.overlay} aria-hidden="true" />
    </>
  );
}
