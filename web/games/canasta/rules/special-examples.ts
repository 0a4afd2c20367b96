import type { SpecialHandId } from "../../../../src/engine/canasta/rules/index.ts";

export const SPECIAL_EXAMPLES: Readonly<Record<SpecialHandId, string>> = {
  straight: "3S 4H 5C 6D 7S 8H 9C TD JS QH KC AD 2S JK",
  pairs: "4S 4H 5C 5D 8S 8H 9C 9D JS JH QC QD KS KH",
  "wild-pairs": "4S 4H 7C 7D 9S 9H JC JD KS KH AC AD 2S 2H",
  garbage: "5S 5H 5C 5D 9S 9H 9C 9D QS QH QC KS KH KD",
  "miami-pairs": "7C 7D 9S 9H JC JD KS KH AC AD 2S 2H JK JK",
  "zip-code": "5S 5H 5C 5D 8S 8H 8C TS TH TD QS QH 2C 2D",
  "blast-off": "6S 6H 6C 6D 6S 9S 9H 9C 9D JS JH JC KS KH",
  triples: "4S 4H 4C 8S 8H 8D TS TH TC QS QH QD 2C 2D",
  quads: "5S 5H 5C 5D 9S 9H 9C 9D KS KH KC KD JK JK",
  "dream-four": "8S 8H 8C 8D 8S QS QH QC QD QH 2S 2H 2C 2D",
  "dream-five": "8S 8H 8C 8D 8S QS QH QC QD 2S 2H 2C JK JK",
};
