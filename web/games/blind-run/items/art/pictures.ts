import {
  BOSSES,
  CONSUMABLES,
  type ConsumableId,
  JOKER_IDS,
  JOKERS,
  type JokerId,
  PACK_SIZES,
  VOUCHERS,
} from "../../../../../src/engine/blind-run/rules/index.ts";
import type { Item } from "../item.ts";
import { drawBackdrop } from "./backdrops.ts";
import { BLINDS, BOSS_EMBLEMS } from "./bosses.ts";
import {
  blue,
  brass,
  type Drawing,
  green,
  ink,
  ivory,
  placeAt,
  red,
  repeatAround,
  traceBox,
  traceDisc,
  traceStar,
} from "./drawing.ts";
import {
  drawBossFrame,
  drawDeckFrame,
  drawJokerFrame,
  drawPackFrame,
  drawPerkFrame,
  drawPhantomFrame,
  drawPlaqueFrame,
  drawStarFrame,
  drawTokenFrame,
  drawTrickFrame,
} from "./frames.ts";
import { CHIP_JOKERS } from "./jokers-chips.ts";
import { MONEY_JOKERS } from "./jokers-money.ts";
import { MULT_JOKERS } from "./jokers-mult.ts";
import { UTILITY_JOKERS } from "./jokers-utility.ts";
import { XMULT_JOKERS } from "./jokers-xmult.ts";
import { BADGES, FINISHES, MATERIALS, WAX_SEALS } from "./modifiers.ts";
import { dollar } from "./motifs.ts";
import { PERKS } from "./perks.ts";
import { PHANTOMS } from "./phantoms.ts";
import { STARS } from "./stars.ts";
import { DECK_BACKS, HAND_SHAPES, SHIELDS, WRAPPERS } from "./table.ts";
import { TOKENS } from "./tokens.ts";
import { TRICKS } from "./tricks.ts";

const JOKER_EMBLEMS: Readonly<Record<JokerId, Drawing>> = {
  ...MULT_JOKERS,
  ...CHIP_JOKERS,
  ...XMULT_JOKERS,
  ...MONEY_JOKERS,
  ...UTILITY_JOKERS,
};
const CONSUMABLE_EMBLEMS: Readonly<Record<ConsumableId, Drawing>> = { ...STARS, ...TRICKS, ...PHANTOMS };
const CONSUMABLE_FRAMES = { planet: drawStarFrame, tarot: drawTrickFrame, spectral: drawPhantomFrame };

const SIGNS: readonly { readonly jokers: object; readonly sign: Drawing }[] = [
  { jokers: MULT_JOKERS, sign: [red(traceDisc(0, 0, 11)), ivory.line("M0-6V6M-6 0H6", 1)] },
  { jokers: CHIP_JOKERS, sign: [blue(traceDisc(0, 0, 11)), repeatAround(6, ivory.flat(traceDisc(0, 7, 2)))] },
  { jokers: XMULT_JOKERS, sign: [red(traceBox(-10, -10, 20, 20, 3)), ivory.line("M-5-5 5 5M5-5-5 5", 1)] },
  { jokers: MONEY_JOKERS, sign: [brass(traceDisc(0, 0, 11)), placeAt(0, 0, 1.2, ink.line(dollar, 0.6))] },
];
const UTILITY_SIGN: Drawing = [green(traceDisc(0, 0, 11)), ivory.flat(traceStar(0, 0, 9, 4))];

export interface Picture {
  readonly shape: "card" | "medal";
  readonly drawing: Drawing;
}

function toCardPicture(drawing: Drawing): Picture {
  return { shape: "card", drawing };
}

function toMedalPicture(drawing: Drawing, scale = 1): Picture {
  return { shape: "medal", drawing: placeAt(0, 0, scale, drawing) };
}

/** The scale at which an emblem without a frame fills the medal. */
const UNFRAMED_SCALE = 1.35;

export function getPicture(item: Item): Picture {
  switch (item.kind) {
    case "joker": {
      const sign = SIGNS.find(({ jokers }) => item.id in jokers)?.sign ?? UTILITY_SIGN;
      const backdrop = drawBackdrop(JOKER_IDS.indexOf(item.id));
      return toCardPicture(drawJokerFrame(JOKERS[item.id].rarity, backdrop, sign, JOKER_EMBLEMS[item.id]));
    }
    case "consumable":
      return toCardPicture(CONSUMABLE_FRAMES[CONSUMABLES[item.id].kind](CONSUMABLE_EMBLEMS[item.id]));
    case "voucher":
      return toCardPicture(drawPerkFrame(VOUCHERS[item.id].requires !== undefined, PERKS[item.id]));
    case "pack":
      return toCardPicture(
        drawPackFrame(WRAPPERS[item.id].paper, PACK_SIZES.indexOf(item.size) + 1, WRAPPERS[item.id].emblem),
      );
    case "deck":
      return toCardPicture(drawDeckFrame(DECK_BACKS[item.id].paper, DECK_BACKS[item.id].emblem));
    case "boss":
      return toMedalPicture(drawBossFrame(BOSSES[item.id].finisher === true, BOSS_EMBLEMS[item.id]));
    case "tag":
      return toMedalPicture(drawTokenFrame(TOKENS[item.id]));
    case "hand":
      return toMedalPicture(drawPlaqueFrame(HAND_SHAPES[item.id]));
    case "blind":
      return toMedalPicture(BLINDS[item.id], UNFRAMED_SCALE);
    case "stake":
      return toMedalPicture(SHIELDS[item.id], UNFRAMED_SCALE);
    case "enhancement":
      return toMedalPicture(MATERIALS[item.id], UNFRAMED_SCALE);
    case "edition":
      return toMedalPicture(FINISHES[item.id], UNFRAMED_SCALE);
    case "seal":
      return toMedalPicture(WAX_SEALS[item.id], UNFRAMED_SCALE);
    case "sticker":
      return toMedalPicture(BADGES[item.id], UNFRAMED_SCALE);
  }
}
