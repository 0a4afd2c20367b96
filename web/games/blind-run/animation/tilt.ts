import { isMotionAllowed } from "../../../kit/ui/animation.ts";

/** Sets `--tilt` on the hovered piece from the mouse position. The stylesheet applies it only on `:hover`. */
export function tiltPiece({ target, clientX, clientY, pointerType }: PointerEvent): void {
  const piece = pointerType === "mouse" && target instanceof Element && target.closest<HTMLElement>("[data-card-key]");
  if (!piece || !isMotionAllowed()) return;
  const { x, y, width, height } = piece.getBoundingClientRect();
  const [offsetX, offsetY] = [(clientX - x) / width - 0.5, (clientY - y) / height - 0.5];
  piece.style.setProperty("--tilt", `rotateY(${30 * offsetX}deg) rotateX(${-24 * offsetY}deg)`);
}
