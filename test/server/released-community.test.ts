import { globSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { ClubClient, createPlayer, signIn } from "../../src/client/index.ts";
import { playEvent } from "../support/clubs.ts";
import { Server } from "../support/server.ts";
import { restoreDirectory } from "../support/stored-rooms.ts";

const files = globSync("test/fixtures/releases/*/community.json");

it("has the players and clubs of every release that had any", () => {
  expect(files).toHaveLength(globSync("test/fixtures/releases/*").length - 1);
});

it.each(files)("opens the players and clubs of %s whole, and finishes its running event", async (file) => {
  const fixture = JSON.parse(readFileSync(file, "utf8"));
  const server = new Server();
  restoreDirectory(server.data, fixture);
  await server.start();
  onTestFinished(() => server.stop());
  const headers = { Authorization: `Bearer ${fixture.people[0].key}` };
  const get = async (path) => (await server.fetch(`/api/v1${path}`, { headers })).text();
  // Release 1.1 gave consecutive ranks to lines with equal ratings and wins, which now share a rank.
  const { items } = fixture.answers[`/clubs/${fixture.club}/standings?game=canasta`];
  for (const line of items)
    line.rank = items.find(({ rating, won }) => rating === line.rating && won === line.won).rank;
  // `restoreDirectory` shifts `startsAt`, like every other timestamp that could expire.
  for (const [path, { startsAt: _moved, ...response }] of Object.entries(fixture.answers))
    expect(JSON.parse((await get(path)).replaceAll(server.url, fixture.origin)), path).toMatchObject(response);

  expect((await signIn(server.url, fixture.recovery)).id).toBe(fixture.people[0].id);
  const createClubClient = ({ key }) => new ClubClient(server.url, key, fixture.club);
  await createClubClient(await createPlayer(server.url, "Eve")).join(fixture.invite);
  await Promise.all(
    fixture.people.map((player) =>
      playEvent(server.url, { ...player, club: createClubClient(player) }, fixture.running),
    ),
  );
  await expect.poll(async () => JSON.parse(await get("/me/stats")).canasta.played).toBe(2);
});
