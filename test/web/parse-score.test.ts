import { expect, it } from "vitest";
import { parseScore } from "../../web/features/club/events/parse-score.ts";

it("parses signed integers with digit grouping, and rejects any other input", () => {
  for (const input of ["1250", " 1,250 ", "1 250", "1\u00a0250", "1.250", "+1250", "１２５０"])
    expect(parseScore(input)).toBe(1250);
  for (const input of ["-300", "−300", "– 300"]) expect(parseScore(input)).toBe(-300);
  expect(parseScore("-0")).toBe(0);
  for (const input of ["", "-", "12.5", "1,25", "1e3", "300-", "12 34", "lots"])
    expect(parseScore(input)).toBeUndefined();
});
