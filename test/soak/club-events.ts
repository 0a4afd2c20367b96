import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ClubClient, createClub, getRecord } from "../../src/client/index.ts";
import { range } from "../../src/engine/lists.ts";
import { getPointsByPlayer, playEvent, playWithBot, sumRecordPoints } from "../support/clubs.ts";
import { retryUntilReachable } from "./result-checker.ts";

const FORMATS = ["rotating", "duplicate", "knockout"];
/** Tables by format: eight players fill two in each of two rounds, but a knockout's final has one. */
const TABLES = { rotating: 4, duplicate: 4, knockout: 3 };

/**
 * Resigns at three tables in four, so that kills coincide with results, pairings and room creation. The fourth
 * is played out, for real scores.
 */
async function playTable(client) {
  const { room, you } = await client.until((snapshot) => snapshot.room.status !== "lobby");
  if (room.code.charCodeAt(0) % 4 === 0) return playWithBot(client);
  if (you.seat === room.code.charCodeAt(1) % 4) await client.command({ type: "resign" });
  return client.until((snapshot) => snapshot.room.status === "finished");
}

async function listAllMatches(club) {
  const matches = [];
  for (let after: string | null | undefined; after !== null;) {
    const page = await club.matches({ after });
    matches.push(...page.items);
    after = page.next;
  }
  return matches;
}

/** Gives each seat that resigned the lowest score of its round, or 0 if that is lower. `records[n]` is of `tables[n]`. */
function applyForfeits(tables, records) {
  return records.map((record, index) => {
    const roundRecords = records.filter((_, other) => tables[other].round === tables[index].round);
    const lowestScore = Math.min(0, ...roundRecords.flatMap(({ outcome }) => outcome.scores));
    const resignedSeat = record.actions.find(({ action }) => action.type === "resign")?.action.seat;
    const scores = record.outcome.scores.map((score, seat) => (seat === resignedSeat ? lowestScore : score));
    return { ...record, outcome: { ...record.outcome, scores } };
  });
}

async function findViolations(server, club, events, resultChecker) {
  const violations = [];
  const expectEqual = (label, actual, expected) =>
    isDeepStrictEqual(actual, expected) ||
    violations.push(`${label}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
  const allRecords = [];
  for (const id of events) {
    const event = await club.event(id);
    const records = await Promise.all(event.tables.map(({ code }) => getRecord(server, code, 1)));
    for (const { code } of records) await resultChecker.expectMatch(code, 1);
    allRecords.push(...records);
    expectEqual(`Event ${id}'s tables`, records.length, TABLES[event.format]);
    const results = event.tables.map(({ result }) => [result?.scores, result?.winners]);
    expectEqual(
      `Event ${id}'s results`,
      results,
      records.map(({ outcome }) => [outcome.scores, outcome.winners]),
    );
    if (event.format === "rotating")
      expectEqual(
        `Event ${id}'s points`,
        getPointsByPlayer(event),
        sumRecordPoints(applyForfeits(event.tables, records)),
      );
  }
  const counted = (await listAllMatches(club)).map(({ room }) => room).sort();
  expectEqual("The club's matches", counted, allRecords.map(({ code }) => code).sort());
  const { items } = await club.standings("canasta");
  expectEqual("The season's points", getPointsByPlayer({ standings: items }), sumRecordPoints(allRecords));
  for (const { player, name, played, won, rated } of items) {
    const wins = allRecords.flatMap(({ seats, outcome }) =>
      seats.flatMap((occupant, seat) => (occupant.player === player ? outcome.winners.includes(seat) : [])),
    );
    expectEqual(
      `${name}'s played, rated and won`,
      [played, rated, won],
      [wins.length, wins.length, wins.filter(Boolean).length],
    );
  }
  return violations;
}

/** Runs events in one club, cycling through `FORMATS`. The standings must equal the sums of the rooms' records. */
export async function startClubEvents(server, resultChecker) {
  const players = [];
  for (const _ of range(8)) players.push(await resultChecker.createPlayer());
  const { id, invite } = await createClub(server, players[0].key, { name: "Soak" });
  const members = players.map(({ id: player, name, key }) => ({
    id: player,
    name,
    key,
    club: new ClubClient(server, key, id),
  }));
  for (const member of members) await member.club.join(invite);
  const { club } = members[0];
  const events = [];
  let isStopping = false;

  async function runEvents() {
    while (!isStopping) {
      const event = String(events.length + 1);
      const format = FORMATS[events.length % FORMATS.length];
      const request = {
        format,
        game: "canasta",
        options: { rounds: 1 },
        rounds: 2,
        players: players.map((player) => player.id),
      };
      // A kill can lose the response to a successful `createEvent`, so a retry checks for the event first.
      await retryUntilReachable(async () => (await club.get()).events[0]?.id === event || club.createEvent(request));
      events.push(event);
      await Promise.all(members.map((member) => playEvent(server, member, event, playTable)));
      await sleep(50);
    }
  }

  const failure = runEvents().catch((error) => `An event failed: ${error}`);
  return {
    async finish() {
      isStopping = true;
      return (await failure) ? [await failure] : findViolations(server, club, events, resultChecker);
    },
    close() {
      isStopping = true;
    },
  };
}
