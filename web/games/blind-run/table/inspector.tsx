import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CONSUMABLES, type PieceId } from "../../../../src/engine/blind-run/rules/index.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t } from "../locales/index.ts";
import { ActionButton } from "./action-button.tsx";
import styles from "./inspector.module.css";
import itemTextStyles from "./item-text.module.css";
import { getItemTitle, joinLabels, listWares } from "./names.ts";
import { useTable } from "./table-context.ts";
import { WareText } from "./ware.tsx";

interface InspectorProps {
  readonly id: PieceId;
  /** True if opened by a click, false if by hover. */
  readonly pinned: boolean;
  readonly onLeft: (() => void) | undefined;
  readonly onRight: (() => void) | undefined;
  onClose(): void;
}

function HiddenJoker(): JSX.Element {
  const { faceDownJokers = [] } = useTable().run;
  return (
    <div class={itemTextStyles.text}>
      <h3>{t("piece.hiddenJoker")}</h3>
      <p>{t("piece.hiddenJokerHelp")}</p>
      <p>{joinLabels(faceDownJokers.map(({ joker }) => getItemTitle({ kind: "joker", id: joker })))}</p>
    </div>
  );
}

/** The details and actions of one owned joker or consumable. Not modal, since a consumable needs cards to be selected. */
export function Inspector({ id, pinned, onLeft, onRight, onClose }: InspectorProps): JSX.Element {
  const { view, run, canAct, selectedIds } = useTable();
  const ref = useRef<HTMLDivElement>(null);
  const findOwner = (): HTMLElement | null =>
    document.querySelector(`[data-anchor="inventory"] [data-card-key="${id}"]`);
  const closeInspector = (): void => {
    findOwner()?.focus();
    onClose();
  };
  useLayoutEffect(() => {
    const [ownerRect, inventoryRect] = [findOwner(), ref.current?.parentElement].map((element) =>
      element?.getBoundingClientRect(),
    );
    if (ownerRect && inventoryRect)
      ref.current?.style.setProperty("--anchor-x", `${ownerRect.x + ownerRect.width / 2 - inventoryRect.x}px`);
  }, [id]);
  useEffect(() => {
    if (!pinned) return;
    const controller = new AbortController();
    const { signal } = controller;
    addEventListener("keydown", ({ key }) => key === "Escape" && closeInspector(), { signal });
    addEventListener(
      "pointerdown",
      ({ target }) =>
        target instanceof Element && !target.closest("[data-card-key]") && !ref.current?.contains(target) && onClose(),
      { signal },
    );
    return () => controller.abort();
  }, [id, pinned]);

  const ware = listWares(run).find((other) => other.id === id);
  const owned = [...run.jokers, ...run.consumables].find((other) => other.id === id);
  return (
    <div ref={ref} data-testid="inspector" class={joinClasses("paper", styles.inspector, !pinned && styles.hovered)}>
      <div aria-live="polite">{ware ? <WareText ware={ware} view={view} /> : <HiddenJoker />}</div>
      {pinned && canAct && (
        <div class={styles.inspectorActions}>
          {ware?.kind === "consumable" ? (
            <ActionButton
              primary
              action={{ type: "use", item: id, cards: CONSUMABLES[ware.consumable].targets ? selectedIds : [] }}
            >
              {t("piece.use")}
            </ActionButton>
          ) : (
            <>
              <Button icon="back" label={t("piece.moveLeft")} disabled={!onLeft} onClick={onLeft} />
              <Button icon="next" label={t("piece.moveRight")} disabled={!onRight} onClick={onRight} />
            </>
          )}
          <ActionButton
            action={{ type: "sell", item: id }}
            price={owned && "sellPrice" in owned ? owned.sellPrice : undefined}
          >
            {t("piece.sell")}
          </ActionButton>
        </div>
      )}
      {pinned && (
        <Button class={styles.close} kind="quiet" icon="close" label={t("piece.close")} onClick={closeInspector} />
      )}
    </div>
  );
}
