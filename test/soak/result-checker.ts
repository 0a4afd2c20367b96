import { setTimeout as sleep } from "node:timers/promises";
import { createPlayer, getRecord, PlayerClient, RefusedError } from "../../src/client/index.ts";

const DELIVERY_TIMEOUT_MS = 90_000;

/** Retries `request` while it fails with a network error. */
export async function retryUntilReachable(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof RefusedError || !(error instanceof TypeError)) throw error;
      await sleep(20);
    }
  }
}

async function listHistory(player) {
  const entries = [];
  for (let after: string | null | undefined; after !== null;) {
    const page = await player.matches({ limit: 200, after });
    entries.push(...page.items);
    after = page.next;
  }
  return entries;
}

const formatResult = ({ room, match, seat, won }) => `${room} match ${match} seat ${seat} ${won ? "won" : "lost"}`;

/** Derives each player's expected results from the rooms' records, and compares them with the stored history. */
export class ResultChecker {
  #server;
  #expected = new Map();

  constructor(server) {
    this.#server = server;
  }

  get results() {
    return [...this.#expected.values()].flatMap(({ lines }) => lines).length;
  }

  async createPlayer(name = `Player ${this.#expected.size}`) {
    const credentials = await retryUntilReachable(() => createPlayer(this.#server, name));
    const player = Object.assign(new PlayerClient(this.#server, credentials.key), credentials);
    this.#expected.set(player.id, { player, lines: [] });
    return player;
  }

  /** Records the expected results of a finished match. Call it once for each. */
  async expectMatch(room, match) {
    const { seats, outcome } = await retryUntilReachable(() => getRecord(this.#server, room, match));
    for (const [seat, { player, left }] of seats.entries())
      this.#expected
        .get(player)
        ?.lines.push(formatResult({ room, match, seat, won: outcome.winners.includes(seat) && !left }));
  }

  /** Waits for delivery, then lists each result that is missing, duplicated, or miscounted in the statistics. */
  async listViolations() {
    const deadline = Date.now() + DELIVERY_TIMEOUT_MS;
    const violations = [];
    for (const { player, lines } of this.#expected.values()) {
      while ((await listHistory(player)).length < lines.length && Date.now() < deadline) await sleep(200);
      const entries = await listHistory(player);
      const actual = entries.map(formatResult);
      for (const line of new Set([...lines, ...actual])) {
        const [expected, actualCount] = [lines, actual].map((list) => list.filter((other) => other === line).length);
        if (actualCount !== expected)
          violations.push(`${player.name} has ${line} ${actualCount} times, not ${expected}`);
      }
      for (const entry of entries)
        if (entry.record === "gone") violations.push(`${player.name} lost the record of ${formatResult(entry)}`);
      const stats = Object.values(await player.stats());
      const counted = ["played", "won"].map((counter) => stats.reduce((sum, game) => sum + game[counter], 0)).join();
      const listed = [entries.length, entries.filter(({ won }) => won).length].join();
      if (counted !== listed)
        violations.push(`${player.name}'s statistics say ${counted} played and won, not ${listed}`);
    }
    return violations;
  }
}
