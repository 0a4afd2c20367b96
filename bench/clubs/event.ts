// Runs a rotating event of 64 bots, and checks that its standings equal the sums of its records.
import { getRecord } from "../../src/client/index.ts";
import { countWhere } from "../../src/engine/lists.ts";
import { games } from "../../src/engine/registry.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-limits.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { createTestClub, getPointsByPlayer, playEvent, sumRecordPoints } from "../../test/support/clubs.ts";
import { measureMs } from "../compare-reads.ts";
import type { Metric } from "../report.ts";

const PLAYER_COUNT = CLUB_LIMITS.mostEntrants;
const ROUNDS = 3;
const TABLES = (ROUNDS * PLAYER_COUNT) / 4;

export async function measureEvent(server: string): Promise<Metric[]> {
  const { members, organiser } = await createTestClub(server, PLAYER_COUNT);
  const players = members.map((member) => member.id);
  const { id } = await organiser.createEvent({ format: "rotating", game: "canasta", rounds: ROUNDS, players });
  const ms = await measureMs(() => Promise.all(members.map((member) => playEvent(server, member, id))));
  const event = await organiser.event(id);
  const records = await Promise.all(event.tables.map(({ code }) => getRecord(server, code, 1)));
  const [summed, shown] = [sumRecordPoints(records), getPointsByPlayer(event)];
  const pairs = records.flatMap(({ seats }) =>
    [0, 1].map((seat) => [seats[seat]?.player, seats[seat + 2]?.player].sort().join()),
  );
  const verified = countWhere(records, (record) => verifyRecord(games.canasta, record).result === "verified");
  return [
    { key: "event.seconds", values: [ms / 1000] },
    { key: "event.recordsVerified", values: [verified], min: TABLES },
    { key: "event.differentPairs", values: [new Set(pairs).size], min: 2 * TABLES },
    {
      key: "event.standingsEqualToSum",
      values: [countWhere(players, (player) => player in shown && shown[player] === summed[player])],
      min: PLAYER_COUNT,
    },
  ];
}
