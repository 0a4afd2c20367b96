import { expect, it } from "vitest";
import { getSeatIndex, listPeople } from "../../src/domain/room/people.ts";
import { buildMatchResult } from "../../src/domain/room/results.ts";
import { range } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";
import { assertMatchProperty } from "../support/property.ts";
import { MINUTE, SECOND, SHORT, Table } from "../support/table.ts";

// Applies random connections, commands and moves to a room, and checks its invariants after each.

const GUEST_NAMES = ["Ada", "Bob", "Cy", "Di", "Eve", "Fay"];

function listCommands(random, table) {
  const seat = () => random.int(table.room.seats.length + 1);
  const id = () => 1 + random.int(table.room.lastPersonId);
  return [
    ...["sit", "addBot", "addBot", "nudge", "nudge", "standIn", "removeSeat"].map((type) => ({ type, seat: seat() })),
    ...["stand", "shuffleSeats", "resume", "askSeat", "revokePass", "rematch", "hint"].map((type) => ({ type })),
    { type: "start", absent: random.pick(["wait", "standIn"]) },
    { type: "swapSeats", a: seat(), b: seat() },
    { type: "seatWatcher", id: id(), seat: seat() },
    { type: "seatWatcher", id: id(), seat: seat() },
    { type: "removeWatcher", id: id() },
    { type: "stir", entropy: "ab".repeat(16) },
    { type: "rename", name: random.pick(GUEST_NAMES) },
    { type: "lock", locked: random.int(4) === 0 },
    { type: "setSettings", settings: { turnSeconds: random.pick([null, 30, 86_400]) } },
    { type: "makePass", pass: `pass ${random.int(3)}` },
    { type: "replaceToken", token: `token ${random.int(99)}` },
    { type: random.pick(["leave", "leave", "resign"]) },
  ];
}

function applyRandomInput(random, table) {
  const connected = [...table.context.present];
  const inputKind = random.int(20);
  if (connected.length === 0 || inputKind < 4) {
    const name = random.pick(GUEST_NAMES);
    const token = random.pick([name, name, `token ${random.int(99)}`]);
    const player = random.int(2) ? { id: name, name } : undefined;
    table.join(name, { token, player, pass: random.int(6) ? undefined : `pass ${random.int(3)}` });
  } else if (inputKind < 5) table.disconnect(random.pick(connected));
  else if (inputKind < 7) table.advanceTime(random.pick([SECOND, MINUTE]));
  else if (inputKind < 10) {
    for (let moves = random.int(20); moves >= 0; moves--) {
      const mover = connected.find((person) => table.summary.toAct.includes(getSeatIndex(table.room, person)));
      if (mover) table.move(mover);
    }
  } else {
    const person = random.pick([...connected, ...connected.filter((id) => table.getSnapshot(id).you.host)]);
    const before = table.room;
    const { error } = table.tryRequest(person, { type: "command", command: random.pick(listCommands(random, table)) });
    if (error) expect(table.room).toBe(before);
  }
}

function expectInvariants(table, seatsByIdentity) {
  const { room, context } = table;
  const people = listPeople(room);
  for (const key of ["id", "tokenHash", "player"]) {
    const values = people.flatMap((person) => person[key] ?? []);
    expect(new Set(values).size, key).toBe(values.length);
  }
  for (const person of context.present) expect(people.map(({ id }) => id)).toContain(person);
  if (table.summary.status !== "playing") return;
  for (const { id, player } of people) {
    const seat = getSeatIndex(room, id);
    if (seat === null) continue;
    for (const identity of [id, player ?? id].map((key) => `${key} in match ${room.match}`)) {
      expect(seatsByIdentity.get(identity) ?? seat, identity).toBe(seat);
      seatsByIdentity.set(identity, seat);
    }
  }
}

it.each([
  ["canasta", SHORT],
  ["canasta", { ...SHORT, players: 2 }],
  ["blind-run", { players: 2, preset: "starter", clocks: true }],
])(
  "has unique identities, gives nobody two seats of a match, and writes records that verify: %s with %j",
  async (game, options) => {
    let recordCount = 0;
    const checkMatch = ({ seed, moveLimit }) => {
      const random = new Stream("00", `${game} ${seed}`);
      const table = new Table(game, options);
      const seatsByIdentity = new Map();
      for (let stepCount = 0; stepCount < Math.min(600, moveLimit); stepCount++) {
        applyRandomInput(random, table);
        expectInvariants(table, seatsByIdentity);
        if (!table.head) continue;
        expect(table.recordVerification, `seed ${seed}`).toBe("verified");
        const { participants = [] } = buildMatchResult(table.room, table.context.game) ?? {};
        expect(participants.filter(({ left, won }) => left && won)).toEqual([]);
        Object.assign(table, { head: undefined, log: [] });
        recordCount++;
      }
    };
    await assertMatchProperty(20, checkMatch, range(10));
    expect(recordCount).toBeGreaterThan(0);
  },
);
