import Sortable from "sortablejs";

export function createSortable(
  list: HTMLElement,
  longPress: boolean,
  onDrop: (from: number, to: number) => void,
): Sortable {
  let nextSibling: Node | null = null;
  return Sortable.create(list, {
    animation: 140,
    // Native drag and drop lacks touch support, and treats a slightly moving tap as a drag.
    forceFallback: true,
    fallbackOnBody: true,
    fallbackTolerance: 10,
    delay: longPress ? 250 : 0,
    delayOnTouchOnly: true,
    onStart({ item }) {
      nextSibling = item.nextSibling;
      Sortable.ghost?.style.setProperty("--card-width", `${item.querySelector("button")?.offsetWidth}px`);
    },
    onEnd({ item, oldIndex = 0, newIndex = 0 }) {
      // Restores the DOM order, which Preact's diff relies on.
      list.insertBefore(item, nextSibling?.parentNode === list ? nextSibling : null);
      onDrop(oldIndex, newIndex);
      // Sortable suppresses the click after a drag. A touch drag fires none, so the next tap would be lost instead.
      setTimeout(() => document.body.click());
    },
  });
}
