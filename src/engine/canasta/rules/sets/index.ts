import type { CanastaOptions } from "../options.ts";
import type { RuleSet } from "../rule-set.ts";
import { createAmericanRules } from "./american.ts";
import { createClassicRules } from "./classic.ts";
import { createHandAndFootRules } from "./hand-and-foot.ts";

function createRuleSet(options: CanastaOptions): RuleSet {
  switch (options.preset) {
    case "kanasta":
    case "classic":
      return createClassicRules(options);
    case "hand-and-foot":
      return createHandAndFootRules(options);
    case "american":
      return createAmericanRules(options);
  }
}

const ruleSetCache = new WeakMap<CanastaOptions, RuleSet>();

/** Returns the rule set for `options`, cached by object identity because every check calls this. */
export function getRuleSet(options: CanastaOptions): RuleSet {
  let rules = ruleSetCache.get(options);
  if (!rules) {
    rules = createRuleSet(options);
    ruleSetCache.set(options, rules);
  }
  return rules;
}
