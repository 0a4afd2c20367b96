import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Edition } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import type { Drawing } from "./art/drawing.ts";
import { drawEditionOverlay, jokerBack } from "./art/frames.ts";
import { getPicture, type Picture } from "./art/pictures.ts";
import type { Item } from "./item.ts";
import styles from "./items.module.css";

const VIEW_BOXES = { card: "-15 -21 30 42", medal: "-16 -16 32 32" };

/** Stroke width scales with the square root of `scale`, so that small details keep a visible outline. */
function renderDrawing(drawing: Drawing, scale: number): ComponentChildren {
  if ("path" in drawing) {
    return (
      <path
        d={drawing.path}
        fill={drawing.fill}
        stroke={drawing.stroke}
        stroke-width={drawing.width / Math.sqrt(scale)}
      />
    );
  }
  if ("transform" in drawing)
    return <g transform={drawing.transform}>{renderDrawing(drawing.drawing, scale * drawing.scale)}</g>;
  return drawing.map((part) => renderDrawing(part, scale));
}

function renderSvg({ shape, drawing }: Picture, className: string | undefined): JSX.Element {
  return (
    <svg
      viewBox={VIEW_BOXES[shape]}
      class={joinClasses(styles.art, className)}
      data-part="item-art"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {renderDrawing(drawing, 1)}
    </svg>
  );
}

interface ItemArtProps {
  readonly item: Item;
  /** For a joker or a consumable. */
  readonly edition?: Edition | undefined;
  readonly class?: string;
}

/** Decorative and `aria-hidden`: the parent must provide the item's accessible name. */
export function ItemArt({ item, edition, class: className }: ItemArtProps): JSX.Element {
  // The table renders at every scoring step. A memoised vnode lets Preact skip diffing about 100 paths.
  return useMemo(() => {
    const { shape, drawing } = getPicture(item);
    return renderSvg({ shape, drawing: edition ? [drawing, drawEditionOverlay(edition)] : drawing }, className);
  }, [item.kind, item.id, item.kind === "pack" && item.size, edition, className]);
}

export function JokerBack({ class: className }: { readonly class?: string }): JSX.Element {
  return renderSvg({ shape: "card", drawing: jokerBack }, className);
}
