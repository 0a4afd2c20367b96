import { describeItem } from "./describe.ts";
import { getItemKindName, getItemName } from "./messages.ts";

export type { ItemContext } from "./describe.ts";
export { Description } from "./description.tsx";
export type { Item } from "./item.ts";
export { ItemArt, JokerBack } from "./item-art.tsx";
export { formatMoney, toPlainText } from "./markup.ts";

const TEXTS = { name: getItemName, kindName: getItemKindName, describe: describeItem };

/** Returns the formatters for any item. Each uses the language that is current when it is called. */
export function getItemTexts(): typeof TEXTS {
  return TEXTS;
}
