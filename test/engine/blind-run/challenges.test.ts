import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { CHALLENGE_IDS } from "../../../src/engine/blind-run/rules/index.ts";
import { deriveDealKey, hashTypedSeed } from "../../../src/records/seed.ts";

it.each(CHALLENGE_IDS)("the recorded actions of the challenge %s win under the current rules", (challenge) => {
  const { options, actions } = JSON.parse(readFileSync(`test/fixtures/challenges/${challenge}.json`, "utf8"));
  expect(options.challenge).toBe(challenge);
  let { state } = blindRun.setup(blindRun.optionsSchema.parse(options), deriveDealKey(hashTypedSeed(options.seed), []));
  for (const action of actions) {
    const result = blindRun.apply(state, 0, blindRun.actionSchema.parse(action));
    if ("error" in result) expect.fail(`${JSON.stringify(action)}: ${result.error.message}`);
    state = result.state;
  }
  expect(blindRun.outcome(state)).toMatchObject({ winners: [0], reason: "won" });
});
