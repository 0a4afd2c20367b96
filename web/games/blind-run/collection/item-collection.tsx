import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countWhere } from "../../../../src/engine/lists.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { Description, getItemTexts, type Item, ItemArt } from "../items/index.ts";
import styles from "./collection.module.css";
import { getDiscoveryKey } from "./discoveries.ts";
import { t } from "./locales/index.ts";
import { type Category, ITEMS_BY_CATEGORY, searchItems } from "./search.ts";
import type { DiscoverySets } from "./use-discoveries.ts";

const CATEGORY_ORDER: readonly Category[] = ["joker", "consumable", "voucher", "boss", "tag", "deck"];
const FILTERS = ["all", "found", "won", "unfound"] as const;
type DiscoveryStatus = Exclude<(typeof FILTERS)[number], "all">;

function getDiscoveryStatus(item: Item, { found, won }: DiscoverySets): DiscoveryStatus {
  if (won.has(getDiscoveryKey(item))) return "won";
  return found.has(getDiscoveryKey(item)) ? "found" : "unfound";
}

function formatDiscoveryStatus(item: Item, status: DiscoveryStatus): string {
  return item.kind === "boss" && status === "won" ? t("beaten") : t(`filters.${status}`);
}

/** Lists every item. Its description can be openItem whether or not it has been discovered. */
export function ItemCollection({ discoveries }: { readonly discoveries: DiscoverySets }): JSX.Element {
  const [category, setCategory] = useState<Category>("joker");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [query, setQuery] = useState("");
  const [openItem, setOpenItem] = useState<Item>();
  const { name, kindName, describe } = getItemTexts();
  const isSearching = query.trim() !== "";
  const items = isSearching ? searchItems(query) : ITEMS_BY_CATEGORY[category];
  const matchesFilter = (item: Item, selected: typeof filter): boolean =>
    selected === "all" ||
    (selected === "found"
      ? discoveries.found.has(getDiscoveryKey(item))
      : getDiscoveryStatus(item, discoveries) === selected);
  const visibleItems = items.filter((item) => matchesFilter(item, filter));
  const countItems = (selected: DiscoveryStatus): number => countWhere(items, (item) => matchesFilter(item, selected));
  return (
    <>
      <div class={styles.filters}>
        <input
          type="text"
          inputMode="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        {!isSearching && (
          <Choice
            label={t("category")}
            value={category}
            choices={CATEGORY_ORDER.map((value) => ({ value, label: t(`categories.${value}`) }))}
            onChange={setCategory}
          />
        )}
        <Choice
          label={t("show")}
          value={filter}
          choices={FILTERS.map((value) => ({ value, label: t(`filters.${value}`) }))}
          onChange={setFilter}
        />
      </div>
      <p role="status">
        {visibleItems.length > 0
          ? t("tally", { found: countItems("found"), all: items.length, won: countItems("won") })
          : t("nothing")}
      </p>
      <ul class={styles.grid} aria-label={t("tabs.collection")}>
        {visibleItems.map((item) => {
          const status = getDiscoveryStatus(item, discoveries);
          return (
            <li key={getDiscoveryKey(item)}>
              <button
                type="button"
                class={styles.tile}
                data-status={status}
                data-testid="collection-item"
                onClick={() => setOpenItem(item)}
              >
                <ItemArt item={item} />
                {name(item)}
                <span class="sr-only">, {formatDiscoveryStatus(item, status)}</span>
                {status !== "unfound" && <Icon name={status === "won" ? "crown" : "check"} />}
              </button>
            </li>
          );
        })}
      </ul>
      {openItem && (
        <Dialog title={name(openItem)} onClose={() => setOpenItem(undefined)}>
          <div class={styles.details}>
            <ItemArt item={openItem} />
            <div class="stack">
              <small>
                {kindName(openItem)} · {formatDiscoveryStatus(openItem, getDiscoveryStatus(openItem, discoveries))}
              </small>
              <Description parts={describe(openItem)} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
