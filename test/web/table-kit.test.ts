import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { LIFT, layOutHand } from "../../web/kit/table/hand-layout.ts";
import { layOutSeats } from "../../web/kit/table/seat-layout.ts";

describe("layOutSeats", () => {
  test.each([
    [2, "top"],
    [3, "left right"],
    [4, "left top right"],
    [5, "left top top right"],
    [6, "left top top top right"],
    [7, "left left top top right right"],
    [8, "left left top top top right right"],
  ])("gives each other seat of %i its own cell, in the order of play: %s", (seatCount, edges) => {
    for (const nearSeat of range(seatCount)) {
      const { positions } = layOutSeats(seatCount, nearSeat);
      expect(positions.map(({ edge }) => edge).join(" ")).toBe(edges);
      expect([nearSeat, ...positions.map(({ seat }) => seat)]).toEqual(
        range(seatCount).map((offset) => (nearSeat + offset) % seatCount),
      );
      expect(new Set(positions.map(({ row, column }) => `${row}/${column}`)).size).toBe(seatCount - 1);
    }
  });

  test("runs up the left edge and down the right edge", () => {
    expect(
      layOutSeats(8, 0)
        .positions.map(({ row, column }) => `${row}/${column}`)
        .join(" "),
    ).toBe("3/1 2/1 1/2 1/3 1/4 2/5 3/5");
  });

  test.each([1, 9, 2.5])("rejects a seatCount of %d", (seatCount) => {
    expect(() => layOutSeats(seatCount, 0)).toThrow(`seatCount must be an integer from 2 to 8, but is ${seatCount}`);
  });
});

describe("layOutHand", () => {
  test("keeps 44 px targets for up to 32 cards on a phone", () => {
    for (const count of range(32).map((index) => index + 1)) {
      const { step, rowStep } = layOutHand(count, { width: 352, height: 184 });
      expect(Math.min(step, rowStep)).toBeGreaterThanOrEqual(44);
    }
  });

  test.each([
    { width: 348, height: 152, fits: 52 },
    { width: 780, height: 105, fits: 62 },
    { width: 1400, height: 177, fits: 90 },
  ])("fits up to $fits cards in $width × $height with 24 px targets", ({ fits, ...box }) => {
    for (const count of range(fits).map((index) => index + 1)) {
      const { cardWidth, columns, step, rowStep, scrolls } = layOutHand(count, box);
      expect(scrolls).toBe(false);
      expect(Math.min(step, rowStep)).toBeGreaterThanOrEqual(24);
      expect(Math.floor(cardWidth + (columns - 1) * step)).toBeLessThanOrEqual(box.width);
      expect(Math.floor(LIFT + Math.ceil(count / columns) * rowStep)).toBeLessThanOrEqual(box.height);
    }
  });

  test("adds a third row before it shrinks the cards to the minimum", () => {
    const phone = { width: 352, height: 184 };
    expect(layOutHand(14, phone).columns).toBe(7);
    for (const count of [15, 16]) expect(layOutHand(count, phone).cardWidth).toBeGreaterThan(60);
  });
});
