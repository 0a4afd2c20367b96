import { describe, expect, it } from "vitest";
import * as z from "zod";
import { blindRun } from "../../../src/engine/blind-run/index.ts";

const { optionsSchema, actionSchema } = blindRun;
const SOLO = { preset: "standard", players: 1, deck: "red", stake: "white" };

describe("options", () => {
  it("default to a standard solo run", () => {
    expect(optionsSchema.parse({})).toEqual(SOLO);
  });

  it("default to attrition with four lives and no clocks for two, and to one life in survival", () => {
    const versus = { ...SOLO, players: 2, format: "attrition", lives: 4, clocks: false, duelClock: false };
    expect(optionsSchema.parse({ players: 2 })).toEqual(versus);
    expect(optionsSchema.parse({ players: 2, format: "survival" })).toEqual({
      ...versus,
      format: "survival",
      lives: 1,
    });
  });

  it.each(["LUCKY7", "lucky7", "  Lucky 7\n", "ｌｕｃｋｙ７", "lucky\u00a0\u200b7"])(
    "read %j as the seed LUCKY7",
    (seed) => {
      expect(blindRun.typedSeed(optionsSchema.parse({ seed }))).toBe("LUCKY7");
    },
  );

  it("take a blank seed as none, for two players too", () => {
    expect(optionsSchema.parse({ seed: "  " })).toEqual(SOLO);
    expect(blindRun.typedSeed(optionsSchema.parse({ seed: "", players: 2 }))).toBeUndefined();
  });

  it("keep the seed out of their public form", () => {
    expect(blindRun.publicOptions(optionsSchema.parse({ seed: "secret" }))).toEqual(SOLO);
  });

  it.each([
    [{ players: 2, seed: "a" }, "seed", /one player/],
    [{ seed: "x".repeat(65) }, "seed", /64 characters/],
    [{ players: 3 }, "players", /1.*2/],
    [{ deck: "mauve" }, "deck", /plasma/],
    [{ preset: "starter", deck: "blue" }, "deck", /starter/],
    [{ preset: "starter", stake: "gold" }, "stake", /starter/],
    [{ clocks: true }, "clocks", /two players/],
    [{ players: 2, lives: 0 }, "lives", /1/],
    [{ players: 2, format: "survival", lives: 4 }, "lives", /1 life/],
  ])("refuse %j, naming the field and the cause", (input, field, cause) => {
    const [issue] = optionsSchema.safeParse(input).error.issues;
    expect(issue.path).toEqual([field]);
    expect(issue.message).toMatch(cause);
  });

  it("refuse an unknown field", () => {
    expect(optionsSchema.safeParse({ jokers: 9 }).error.issues[0].message).toMatch(/jokers/);
  });

  it("convert to JSON Schema, as the actions do", () => {
    const schema = z.toJSONSchema(optionsSchema, { io: "input" });
    expect(schema.required).toBeUndefined();
    expect(schema.properties.deck.enum).toHaveLength(15);
    expect(JSON.stringify(z.toJSONSchema(actionSchema))).toContain("selectBlind");
  });
});
