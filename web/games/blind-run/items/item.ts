import type {
  BossId,
  ConsumableId,
  DeckId,
  Edition,
  Enhancement,
  HandType,
  JokerId,
  PackKind,
  PackSize,
  Seal,
  StakeId,
  TagId,
  VoucherId,
} from "../../../../src/engine/blind-run/rules/index.ts";

export type Sticker = "eternal" | "perishable" | "rental";

/** Anything that has a name, a description and a picture. */
export type Item =
  | { readonly kind: "joker"; readonly id: JokerId }
  | { readonly kind: "consumable"; readonly id: ConsumableId }
  | { readonly kind: "voucher"; readonly id: VoucherId }
  | { readonly kind: "tag"; readonly id: TagId }
  | { readonly kind: "boss"; readonly id: BossId }
  | { readonly kind: "blind"; readonly id: "small" | "big" }
  | { readonly kind: "pack"; readonly id: PackKind; readonly size: PackSize }
  | { readonly kind: "deck"; readonly id: DeckId }
  | { readonly kind: "stake"; readonly id: StakeId }
  | { readonly kind: "enhancement"; readonly id: Enhancement }
  | { readonly kind: "edition"; readonly id: Edition }
  | { readonly kind: "seal"; readonly id: Seal }
  | { readonly kind: "sticker"; readonly id: Sticker }
  | { readonly kind: "hand"; readonly id: HandType };
