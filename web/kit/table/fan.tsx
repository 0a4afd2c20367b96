import { type ComponentChildren, type JSX, toChildArray } from "preact";
import styles from "./fan.module.css";

/**
 * Read-only cards in a line. They overlap by half, and by more when the line would overflow.
 *
 * @example
 * <Fan>{trick.map((face) => <Card key={face} face={face} />)}</Fan>
 */
export function Fan({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <span class={styles.fan} data-part="fan">
      {toChildArray(children).map((card, index) => (
        <span key={index}>{card}</span>
      ))}
    </span>
  );
}
