import { addToRules, INTEREST_STEP, overrideRules } from "../../base-rules.ts";
import { defineCommon, defineLegendary, defineRare, defineUncommon } from "./define.ts";

export const RULE_CHANGERS = {
  "four-fingers": defineUncommon(7, { cards: 4 }, (n) => ({ passive: overrideRules({ runLength: n.cards }) })),
  shortcut: defineUncommon(7, { step: 2 }, (n) => ({ passive: overrideRules({ straightStep: n.step }) })),
  "smeared-joker": defineUncommon(7, {}, () => ({ passive: overrideRules({ pairedSuits: true }) })),
  pareidolia: defineUncommon(5, {}, () => ({ passive: overrideRules({ allFaces: true }) })),
  splash: defineCommon(3, {}, () => ({ passive: overrideRules({ allScore: true }) })),
  "oops-all-6s": defineUncommon(4, { times: 2 }, (n) => ({
    passive(rules) {
      rules.odds *= n.times;
    },
  })),
  chicot: defineLegendary(20, {}, () => ({ spoilsDuels: true, passive: overrideRules({ bossesOff: true }) })),

  juggler: defineCommon(4, { handSize: 1 }, (n) => ({ passive: addToRules(n) })),
  drunkard: defineCommon(4, { discards: 1 }, (n) => ({ passive: addToRules(n) })),
  troubadour: defineUncommon(6, { handSize: 2, plays: 1 }, (n) => ({ passive: addToRules({ ...n, plays: -n.plays }) })),
  "merry-andy": defineUncommon(7, { discards: 3, handSize: 1 }, (n) => ({
    passive: addToRules({ ...n, handSize: -n.handSize }),
  })),

  "credit-card": defineCommon(1, { money: 20 }, (n) => ({ passive: overrideRules({ debtLimit: n.money }) })),
  "chaos-the-clown": defineCommon(4, { rerolls: 1 }, (n) => ({ passive: addToRules({ freeRerolls: n.rerolls }) })),
  "to-the-moon": defineUncommon(5, { money: 1, per: INTEREST_STEP }, (n) => ({
    passive: addToRules({ interestPerStep: n.money }),
  })),
  showman: defineUncommon(5, {}, () => ({ passive: overrideRules({ duplicates: true }) })),
  astronomer: defineUncommon(8, {}, () => ({ passive: overrideRules({ freePlanets: true }) })),

  blueprint: defineRare(10, {}, () => ({ copies: (position) => position + 1 })),
  brainstorm: defineRare(10, {}, () => ({ copies: () => 0 })),
};
