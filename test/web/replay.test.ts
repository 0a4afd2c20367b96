import { expect, test } from "vitest";
import { games } from "../../src/engine/registry.ts";
import { buildSeatIntervals, getOccupantsAt } from "../../web/features/replay/seat-intervals.ts";
import { Table } from "../support/table.ts";

test("a replay credits each move to its author: the player who left, the replacement bot and the player seated later", () => {
  const table = new Table("canasta", { players: 2, rounds: 1 });
  const bo = table.join("Bo");
  table.start();
  const eve = table.join("Eve");
  const expectedAuthors = [];
  const playUntil = (count, author, participant) => {
    const countMoves = () => table.log.filter(({ move }) => move?.seat === 1).length;
    while (!table.head && countMoves() < count)
      table.move(table.room.play.toAct.includes(1) && participant ? participant : 1);
    while (expectedAuthors.length < countMoves()) expectedAuthors.push(author);
  };
  playUntil(2, "Bo", bo);
  table.command("leave", {}, bo);
  playUntil(expectedAuthors.length + 2, "Bot 2");
  table.command("seatWatcher", { id: eve, seat: 1 });
  playUntil(Infinity, "Eve", eve);

  const { record } = table;
  const intervals = buildSeatIntervals(games.canasta, record);
  const credited = record.actions.flatMap(({ seat }, index) =>
    seat === 1 ? getOccupantsAt(intervals, index + 1)[1].name : [],
  );
  expect(new Set(expectedAuthors)).toEqual(new Set(["Bo", "Bot 2", "Eve"]));
  expect(credited).toEqual(expectedAuthors);
});

test("nobody can take the name that the page gives a bot", () => {
  const table = new Table("canasta", {});
  table.join("bot rosa");
  expect(table.summary.seats[1]).toMatchObject({ name: "bot rosa", twin: 2 });
});
