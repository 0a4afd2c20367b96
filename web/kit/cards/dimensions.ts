/** A box in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A card's height divided by its width. */
export const CARD_ASPECT_RATIO = 1.4;
/** The minimum width and height of a touch target, in pixels. It equals the `--tap` token. */
export const MIN_TARGET_PX = 44;
