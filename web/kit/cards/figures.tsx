import type { JSX } from "preact";
import { joinClasses } from "../ui/classes.ts";
import styles from "./card.module.css";
import { STAR } from "./shapes.ts";

// Each figure is centred on x = 0, and spans from y = 10 to the card's midline at y = 70.

function Head(): JSX.Element {
  return (
    <>
      <path class={styles.skin} d="M-9.5 27h19v9c0 7-4.5 11.5-9.5 11.5S-9.5 43-9.5 36Z" />
      <path class={styles.line} d="M-6.5 32.5q2-1.3 4 0m5 0q2-1.3 4 0M.3 34l-1.3 4.7h2" />
      <path class={styles.eyes} d="M-4.4 34.6h0m8.8 0h0" />
    </>
  );
}

function Robe(): JSX.Element {
  return <path class={styles.robe} d="M-27 70c0-12 5-19 19-22H8c14 3 19 10 19 22Z" />;
}

export function King(): JSX.Element {
  return (
    <>
      <Robe />
      <path class={styles.gold} d="M-6 52H6v18H-6Z" />
      <path class={styles.linen} d="M-9 47-18 51-10 70h5ZM9 47l9 4-8 19H5Z" />
      <path class={styles.eyes} d="M-12 54h0m3 7h0m1.3 6h0M12 54h0m-3 7h0m-1.3 6h0" />
      <path class={styles.linen} d="M-11 26c-3 7-2 12-5 17 2 4 6 4 8 2H8c2 2 6 2 8-2-3-5-2-10-5-17Z" />
      <Head />
      <path class={styles.linen} d="M-9.5 37C-10 48-5 54 0 58c5-4 10-10 9.5-21C7 42 3 39 0 40.5-3 39-7 42-9.5 37Z" />
      <path class={styles.line} d="M-2.5 44h5M-3 48l1 4m5-4-1 4" />
      <path class={styles.gold} d="M-11.5 27-15 13l8 6L0 10l7 9 8-6-3.5 14Z" />
      <path class={styles.robe} d="M0 18.5 2.5 22 0 25.5-2.5 22Z" />
    </>
  );
}

export function Queen(): JSX.Element {
  return (
    <>
      <path class={styles.auburn} d="M-10 24c-7 7-3 14-8 22-1 6 5 8 9 7H9c4 1 10-1 9-7-5-8-1-15-8-22Z" />
      <Robe />
      <path class={styles.gold} d="M-16 50.5C-13 60-7 63 0 67c7-4 13-7 16-16.5L8 48H-8Z" />
      <path class={styles.skin} d="M-4 44v4l-7 1.5C-9 56-5 59 0 61.5 5 59 9 56 11 49.5L4 48v-4Z" />
      <path class={styles.eyes} d="M-5.5 52h0m2.5 2.3h0m3 1h0m3-1h0M5.5 52h0" />
      <Head />
      <path class={styles.lips} d="M-3 41.7q1.5-1.2 3-.4 1.5-.8 3 .4-3 3.2-6 0Z" />
      <path class={styles.auburn} d="M-11 35C-13 22-4 23 0 23s13-1 11 12C9 30 3 30 0 26.5-3 30-9 30-11 35Z" />
      <path class={styles.gold} d="M-10 25.5-13.5 16-6 19 0 11l6 8 7.5-3L10 25.5q-10-3.5-20 0Z" />
      <circle class={styles.robe} cy="19.5" r="2" />
    </>
  );
}

export function Jack(): JSX.Element {
  return (
    <>
      <Robe />
      <path class={styles.gold} d="M-19 52.5-12 49 15 70H2Z" />
      <path class={joinClasses(styles.line, styles.linenLine)} d="M14 56l5 8m-1-10 5 9M-20 62l4 6" />
      <path class={styles.gold} d="M-11 26c-3 6-2 10-4 14 0 5 5 6 8 4H7c3 2 8 1 8-4-2-4-1-8-4-14Z" />
      <path class={styles.linen} d="M-7 43-12 50l8 4 4-4 4 4 8-4-5-7Z" />
      <Head />
      <path class={styles.line} d="M-2.8 42q2.8 1.7 5.6 0" />
      <path class={styles.linen} d="M3 22C6 13 14 10 23 12c-3 7-9 11-20 10Z" />
      <path class={styles.robe} d="M-11 28c-8-4-5-12 6-12 9 0 20 4 16 12Z" />
      <path class={styles.gold} d="M-11.5 25h23v4h-23Z" />
    </>
  );
}

export function Jester(): JSX.Element {
  return (
    <>
      <path class={styles.robe} d="M0 45-20 50l7 3-6 10 11-4L0 69Z" />
      <path class={styles.motley} d="m0 45 20 5-7 3 6 10-11-4-8 10Z" />
      <Head />
      <path class={styles.linen} d="M-5 40.5q5 2 10 0-5 7-10 0Z" />
      <path class={styles.gold} d="M-6 27C-7 17-3 10 4 7c-1 7 3 11 2 20Z" />
      <path class={styles.motley} d="M0 28C-2 14-19 9-22 27c5-6 10-4 11.5 3Z" />
      <path class={styles.robe} d="M0 28c2-14 19-19 22-1-5-6-10-4-11.5 3Z" />
      {[
        [-22, 29],
        [22, 29],
        [5, 6],
        [-19, 64],
        [19, 64],
        [0, 70],
      ].map(([x, y]) => (
        <circle key={`${x} ${y}`} class={styles.gold} cx={x} cy={y} r="2.4" />
      ))}
      <path class={styles.gold} d={STAR} transform="translate(0 55.5) scale(.4)" />
    </>
  );
}
