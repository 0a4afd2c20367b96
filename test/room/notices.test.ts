import { expect, it } from "vitest";
import { DAY, MINUTE, SHORT, Table } from "../support/table.ts";

const createVisitor = (name) => ({ player: { id: name.toLowerCase(), name } });
const listResultReceivers = (notices) =>
  notices.flatMap(({ player, club, notice }) => (notice.type === "result" ? (player ?? club) : []));

/** Ada and Bob, both players, at a club's table with two bots. `table.notices` starts empty. */
function startClubMatch(settings = {}) {
  const table = new Table("canasta", SHORT, { empty: true, plan: { club: { id: "club" }, settings } });
  for (const name of ["Ada", "Bob"]) table.join(name, createVisitor(name));
  table.start();
  table.advanceTime(0);
  table.notices = [];
  return table;
}

it("sends nothing for an ordinary move, so that the move stays one row", () => {
  const table = startClubMatch();
  const { cold, seats } = table.room;
  table.playUntil(() => table.log.length > 30);
  expect([table.head, table.notices]).toEqual([undefined, []]);
  expect(table.room.cold).toBe(cold);
  expect(table.room.seats).toBe(seats);
});

it("enqueues the result in the change that ends the match, for each player and the club", () => {
  const ending = startClubMatch().command("resign");
  expect(ending.record).toBeDefined();
  expect(listResultReceivers(ending.notices)).toEqual(["ada", "bob", "club"]);
});

it("holds no card, seed or token", () => {
  const table = startClubMatch();
  table.playUntil();
  const text = JSON.stringify(table.notices);
  for (const secret of [table.record.seed, table.room.seats[0].person.tokenHash, '"hand"'])
    expect(text).not.toContain(secret);
  expect(text).toContain('"scores"');
});

it("plays a correspondence turn with nobody connected, sets no other alarm, and alerts the next player", () => {
  const table = startClubMatch({ turnSeconds: 7 * 86_400 });
  table.playUntil(() => table.summary.toAct.includes(0));
  for (const person of [1, 2]) table.disconnect(person);
  table.advanceTime(MINUTE);
  table.applyInput({ type: "alarm" });
  expect(table.alarmTime).toBeGreaterThanOrEqual(7 * DAY);
  table.notices = [];
  table.advanceTime(7 * DAY);
  const alerts = table.notices.flatMap(({ player, notice }) => (notice.alert ? [[player, notice.alert]] : []));
  expect([table.summary.toAct, alerts]).toEqual([[1], [["bob", "turn"]]]);
});

it("sends an ended match's result to a player who first gives their key afterwards, once", () => {
  const table = new Table("canasta", SHORT, { empty: true });
  table.join("Ada");
  table.start();
  table.command("resign");
  for (const _visit of [1, 2]) table.join("Ada", createVisitor("Ada"));
  expect(listResultReceivers(table.notices)).toEqual(["ada"]);
});
