import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import {
  CONSUMABLES,
  isInCardSlot,
  type OpenPack,
  type PieceId,
  type ShopItem,
  type ShopItemView,
  type ShopView,
  whyNot,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { formatMoney } from "../items/index.ts";
import { t } from "../locales/index.ts";
import { sounds } from "../sound/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import { RunHand } from "./hand.tsx";
import { formatLabelled, getBlindName, getItemTitle, getWareName, joinLabels } from "./names.ts";
import { formatScore } from "./numbers.ts";
import piecesStyles from "./pieces.module.css";
import styles from "./shop.module.css";
import stageStyles from "./stage.module.css";
import { useTable } from "./table-context.ts";
import { WareFace, WareText } from "./ware.tsx";

/** Above this item count, even a large screen shows only the selected item's details. */
const MAX_VISIBLE_DETAILS = 7;

function requiresCards(ware: ShopItem): boolean {
  return ware.kind === "consumable" && CONSUMABLES[ware.consumable].targets !== undefined;
}

function PriceTag({ ware: { id, price } }: { readonly ware: ShopItemView }): JSX.Element {
  const { view, canAct } = useTable();
  const isUnaffordable = canAct && whyNot(view, { type: "buy", item: id })?.code === "not-enough-money";
  return (
    <b class={joinClasses(styles.priceTag, isUnaffordable && styles.unaffordable)}>
      {price === 0 ? t("shop.free") : formatMoney(price)}
    </b>
  );
}

interface WareDisplayProps<Ware extends ShopItem> {
  readonly kind: "shop" | "pack";
  readonly title: string;
  readonly note: string | undefined;
  /** A narrow table keeps these rows; a wide one merges them. */
  readonly rows: readonly (readonly Ware[])[];
  renderPrice?(ware: Ware): ComponentChildren;
  renderActions(ware: Ware): ComponentChildren;
}

/** Shows all items at once. A large screen shows every item's details, and a small one those of the selected item. */
function WareDisplay<Ware extends ShopItem>({
  kind,
  title,
  note,
  rows,
  renderPrice,
  renderActions,
}: WareDisplayProps<Ware>): JSX.Element {
  const { view, hint } = useTable();
  const titleId = useId();
  const [picked, setPicked] = useState<PieceId>();
  useLayoutEffect(() => {
    if (hint && "item" in hint) setPicked(hint.item);
  }, [hint]);
  const wares = rows.flat();
  const selectedIds = wares.find(({ id }) => id === picked) ?? wares[0];
  function selectWare({ id }: Ware): void {
    setPicked(id);
    sounds.play("lift");
  }
  return (
    <section
      class={joinClasses(stageStyles.stage, styles.display, kind === "shop" ? styles.shop : styles.pack)}
      data-part={kind}
      data-testid="stage"
      aria-labelledby={titleId}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      data-start
    >
      <h2 id={titleId}>
        <span>{title}</span> {note && <small>{note}</small>}
      </h2>
      {wares.length === 0 && <p class={styles.soldOut}>{t("shop.soldOut")}</p>}
      <ul
        class={joinClasses(styles.items, wares.length <= MAX_VISIBLE_DETAILS && styles.fewItems)}
        style={{ "--item-count": wares.length, "--row-count": rows.filter(({ length }) => length > 0).length }}
      >
        {rows.flatMap((row) =>
          row.map((ware) => (
            <li
              key={ware.id}
              class={joinClasses(
                styles.item,
                ware === selectedIds && styles.selected,
                isInCardSlot(ware) && styles.rerollable,
              )}
              style={{ "--row-length": row.length }}
            >
              <button
                type="button"
                class={styles.itemButton}
                data-testid="shop-item"
                aria-pressed={ware === selectedIds}
                onClick={() => selectWare(ware)}
              >
                <span class="sr-only">{getWareName(ware)} </span>
                <span class={piecesStyles.piece} data-card-key={ware.id}>
                  <WareFace ware={ware} view={view} />
                </span>
                {renderPrice?.(ware)}
              </button>
              <div class={joinClasses("paper", styles.details)} data-testid="item-details">
                <WareText ware={ware} view={view} />
                <div class={styles.itemActions}>{renderActions(ware)}</div>
              </div>
            </li>
          )),
        )}
      </ul>
    </section>
  );
}

function renderBuyButtons(ware: ShopItemView): JSX.Element {
  const { id: item, price } = ware;
  const about = getWareName(ware);
  return (
    <>
      <ActionButton primary action={{ type: "buy", item }} price={price} subject={about}>
        {ware.kind === "pack" ? t("shop.open") : t("shop.buy")}
      </ActionButton>
      {ware.kind === "consumable" && !requiresCards(ware) && (
        <ActionButton action={{ type: "buyAndUse", item }} subject={about}>
          {t("shop.buyAndUse")}
        </ActionButton>
      )}
    </>
  );
}

export function Shop({ shop }: { readonly shop: ShopView }): JSX.Element {
  const { blindState: next } = useTable().view;
  return (
    <>
      <WareDisplay
        kind="shop"
        title={t("shop.title")}
        note={t("shop.next", { blind: joinLabels([getBlindName(next), !next.duel && formatScore(next.targetScore)]) })}
        rows={[shop.wares.filter(isInCardSlot), shop.wares.filter((ware) => !isInCardSlot(ware))]}
        renderPrice={(ware) => <PriceTag ware={ware} />}
        renderActions={renderBuyButtons}
      />
      <ActionBar>
        <ActionButton action={{ type: "reroll" }} price={shop.rerollPrice}>
          {t("shop.reroll")}
        </ActionButton>
        <ActionButton primary action={{ type: "leaveShop" }}>
          {t("shop.leave")}
        </ActionButton>
      </ActionBar>
    </>
  );
}

export function Pack({ pack }: { readonly pack: OpenPack }): JSX.Element {
  const { player, selectedIds } = useTable();
  // Without a hand below it, a pack of four or more items has the height for two rows of larger cards.
  const twoRows = player.hand.length === 0 && pack.items.length > 3;
  const first = twoRows ? Math.ceil(pack.items.length / 2) : pack.items.length;
  return (
    <>
      <WareDisplay
        kind="pack"
        title={formatLabelled(
          getItemTitle({ kind: "pack", id: pack.pack, size: pack.size }),
          t("shop.picks", { count: pack.picksLeft }),
        )}
        note={pack.items.some(requiresCards) ? t("shop.targets") : undefined}
        rows={[pack.items.slice(0, first), pack.items.slice(first)]}
        renderActions={(item) => (
          <ActionButton
            primary
            action={{ type: "pick", item: item.id, cards: requiresCards(item) ? selectedIds : [] }}
            subject={getWareName(item)}
          >
            {item.kind === "consumable" ? t("piece.use") : t("shop.take")}
          </ActionButton>
        )}
      />
      {player.hand.length > 0 && <RunHand />}
      <ActionBar>
        <ActionButton action={{ type: "skipPack" }}>{t("shop.skipPack")}</ActionButton>
      </ActionBar>
    </>
  );
}
