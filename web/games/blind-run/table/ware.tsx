import type { JSX } from "preact";
import {
  type BlindRunView,
  currentValue,
  type PlayingCard,
  type ShopItem,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { getCardName } from "../../../kit/cards/names.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Description, getItemTexts, type Item, ItemArt, type ItemContext } from "../items/index.ts";
import { t } from "../locales/index.ts";
import itemTextStyles from "./item-text.module.css";
import { formatLabelled, getItemTitle, getModifiers, getWareItem } from "./names.ts";
import { formatScore } from "./numbers.ts";
import piecesStyles from "./pieces.module.css";
import { RunCard, Shimmer } from "./run-card.tsx";

interface WareProps {
  readonly ware: ShopItem;
  readonly view: BlindRunView;
}

/** The image of a shop item, `--card-width` wide. */
export function WareFace({ ware, view }: { readonly ware: ShopItem; readonly view?: BlindRunView }): JSX.Element {
  if (ware.kind === "card") return <RunCard card={ware} />;
  const joker = ware.kind === "joker" ? ware : undefined;
  const stickers = getModifiers(joker ?? {}).filter(({ kind }) => kind === "sticker");
  const edition = "edition" in ware ? ware.edition : undefined;
  const value = joker && (view ? currentValue(view, joker) : joker.value);
  return (
    <span class={joinClasses(piecesStyles.face, joker?.debuffed && piecesStyles.debuffed)} aria-hidden="true">
      <ItemArt item={getWareItem(ware)} edition={edition} />
      {edition && <Shimmer edition={edition} />}
      <span class={piecesStyles.stickers}>
        {stickers.map((sticker) => (
          <ItemArt key={sticker.id} item={sticker} />
        ))}
      </span>
      {value !== undefined && <span class={piecesStyles.value}>{formatScore(value)}</span>}
    </span>
  );
}

export function ItemLine({ item, ...context }: { readonly item: Item } & ItemContext): JSX.Element {
  return (
    <span class={itemTextStyles.line}>
      <b>{formatLabelled(getItemTitle(item), "")}</b>
      <Description parts={getItemTexts().describe(item, context)} />
    </span>
  );
}

export function CardNotes({ card, view }: { readonly card: PlayingCard; readonly view: BlindRunView }): JSX.Element {
  return (
    <>
      {getModifiers(card).map((item) => (
        <ItemLine key={`${item.kind} ${item.id}`} item={item} view={view} />
      ))}
      {!!card.chips && (
        <span class={itemTextStyles.line}>{t("piece.extraChips", { chips: formatScore(card.chips) })}</span>
      )}
    </>
  );
}

/** A shop item's name, kind and description, with those of its modifiers. */
export function WareText({ ware, view }: WareProps): JSX.Element {
  if (ware.kind === "card") {
    return (
      <div class={itemTextStyles.text}>
        <h3>
          {getCardName(ware.card)} <small>{t("piece.playingCard")}</small>
        </h3>
        <p>{t("piece.joinsDeck")}</p>
        <CardNotes card={ware} view={view} />
      </div>
    );
  }
  const item = getWareItem(ware);
  const joker = ware.kind === "joker" ? ware : undefined;
  return (
    <div class={itemTextStyles.text}>
      <h3>
        {getItemTitle(item)} {item.kind !== "pack" && <small>{getItemTexts().kindName(item)}</small>}
      </h3>
      <p>
        <Description parts={getItemTexts().describe(item, { view, joker })} />
      </p>
      {getModifiers(ware).map((modifier) => (
        <ItemLine key={modifier.id} item={modifier} view={view} joker={joker} />
      ))}
      {joker?.debuffed && (
        <p class={joinClasses(itemTextStyles.line, itemTextStyles.warning)}>{t("effects.debuffed")}</p>
      )}
    </div>
  );
}
