import type { RunContext } from "../context.ts";
import type { Edition, PackKind, PackSize, Rarity, TagId } from "../ids.ts";
import type { PackType, Tag } from "../pieces.ts";
import type { Run, Shop } from "../run.ts";
import { createDefiner, type Pooled } from "./define.ts";
import { getPackParameters } from "./packs.ts";

/** A tag defines one of these effects, and is spent the first time that the effect applies. */
export interface TagDefinition extends Pooled {
  readonly minAnte?: number;
  /** The tag is offered with a random `hand`. */
  readonly showsHand?: true;

  now?(game: RunContext, defineTag: Tag): void;
  /** Returns the immediate payout. */
  pays?(run: Pick<Run, "money" | "tally">): number;
  readonly opens?: PackType;
  readonly redrawsBoss?: true;
  readonly doubles?: true;
  roundStart?(game: RunContext): void;
  readonly bossPayout?: number;
  /** A free joker of this rarity takes a card slot of the shop. */
  readonly stocks?: Rarity;
  /** The next shop joker without an edition gets this edition and is free. */
  readonly edition?: Edition;
  readonly addsVoucher?: true;
  /** Called after the shop is stocked. A second tag of the same kind applies to the next shop. */
  shopOpened?(shop: Shop): void;
}

const defineTag = createDefiner<TagDefinition>();
const LATER = { minAnte: 2 };

const definePackTag = (pack: PackKind, size: PackSize, rest?: TagDefinition) => {
  const { shown, picks } = getPackParameters({ pack, size });
  return defineTag({ shown, picks }, () => ({ opens: { pack, size }, ...rest }));
};

export const TAGS = {
  uncommon: defineTag({}, () => ({ stocks: "uncommon" })),
  rare: defineTag({}, () => ({ stocks: "rare" })),
  foil: defineTag({}, () => ({ edition: "foil" })),
  holographic: defineTag({}, () => ({ edition: "holographic" })),
  polychrome: defineTag({}, () => ({ edition: "polychrome" })),
  negative: defineTag({}, () => ({ ...LATER, edition: "negative" })),
  voucher: defineTag({}, () => ({ addsVoucher: true })),
  coupon: defineTag({}, () => ({
    shopOpened({ wares }) {
      for (const ware of wares) if (ware.kind !== "voucher") ware.free = true;
    },
  })),
  d6: defineTag({ price: 0 }, (n) => ({
    shopOpened(shop) {
      shop.rerollFrom = n.price;
    },
  })),
  investment: defineTag({ money: 25 }, (n) => ({ bossPayout: n.money })),
  juggle: defineTag({ handSize: 3 }, (n) => ({
    roundStart(game) {
      const { blindState } = game.run;
      blindState.extraHandSize = (blindState.extraHandSize ?? 0) + n.handSize;
      game.recordEffect({ kind: "handSize", amount: n.handSize });
    },
  })),
  double: defineTag({}, () => ({ doubles: true })),
  boss: defineTag({}, () => ({ redrawsBoss: true, spoilsDuels: true })),
  standard: definePackTag("standard", "mega", LATER),
  charm: definePackTag("arcana", "mega"),
  meteor: definePackTag("celestial", "mega", LATER),
  buffoon: definePackTag("buffoon", "mega", LATER),
  ethereal: definePackTag("spectral", "normal", LATER),
  handy: defineTag({ money: 1 }, (n) => ({ ...LATER, pays: ({ tally }) => n.money * tally.handsPlayed })),
  garbage: defineTag({ money: 1 }, (n) => ({ ...LATER, pays: ({ tally }) => n.money * tally.unusedDiscards })),
  speed: defineTag({ money: 5 }, (n) => ({ pays: ({ tally }) => n.money * tally.skips })),
  economy: defineTag({ max: 40 }, (n) => ({ pays: ({ money }) => Math.min(Math.max(money, 0), n.max) })),
  "top-up": defineTag({ count: 2 }, (n) => ({
    ...LATER,
    now(game) {
      for (let createdCount = 0; createdCount < n.count; createdCount++) game.createJoker("common");
    },
  })),
  orbital: defineTag({ levels: 3 }, (n) => ({
    ...LATER,
    showsHand: true,
    now: (game, { hand }) => hand && game.levelUp(hand, n.levels),
  })),
} satisfies Record<TagId, TagDefinition>;
