import { describe, expect, it } from "vitest";
import { changeProfile, createProfile } from "../../src/domain/player/profile.ts";
import { buildAlert, isPushService } from "../../src/domain/player/push.ts";
import { applySeatNotice, listHeldSeats } from "../../src/domain/player/seats.ts";
import { range } from "../../src/engine/lists.ts";
import { PLAYER_LIMITS } from "../../src/protocol/player-limits.ts";
import { toIsoTime } from "../../src/protocol/time.ts";

describe("the list of push services", () => {
  it.each([
    "https://fcm.googleapis.com/fcm/send/abc",
    "https://updates.push.services.mozilla.com/wpush/v2/abc",
    "https://web.push.apple.com/abc",
    "https://wns2-par02p.notify.windows.com/w/?token=abc",
  ])("has %s", (endpoint) => expect(isPushService(endpoint)).toBe(true));

  it.each([
    "http://fcm.googleapis.com/abc",
    "https://fcm.googleapis.com:8443/abc",
    "https://fcm.googleapis.com.example.org/abc",
    "https://fcm.googleapis.com@example.org/abc",
    "https://example.org\\.push.apple.com/abc",
    "https://example.org?.push.apple.com/abc",
    "https://example.org/https://fcm.googleapis.com/",
    "https://notpush.apple.com/abc",
    "https://localhost/abc",
  ])("lacks %s", (endpoint) => expect(isPushService(endpoint)).toBe(false));

  it("takes one more origin from the operator, and only that", () => {
    const isAllowed = (endpoint) => isPushService(endpoint, "https://push.example.org");
    expect(
      ["/a", ".example.com/a", ":8443/a", "@example.com/a"].map((rest) => isAllowed(`https://push.example.org${rest}`)),
    ).toEqual([true, false, false, false]);
  });
});

describe("a push", () => {
  const [human, bot] = [{ kind: "human" }, { kind: "bot" }];
  const slowTurn = { room: "A", yourTurn: true, turnSeconds: 86_400, seats: [human, human] };

  it.each([
    ["at once to someone who is away", { alert: "turn" }, undefined, 0],
    ["at once for a nudge in a live game", { alert: "nudge", turnSeconds: null }, slowTurn, 0],
    ["after five minutes for a slow turn that came to an open page", {}, { yourTurn: false }, 300_000],
    ["not twice for one turn", {}, slowTurn, undefined],
    ["not to an open page in a live game", { turnSeconds: 3600 }, undefined, undefined],
    ["not to an open page when only bots wait", { seats: [human, bot] }, undefined, undefined],
    ["not for another's turn", { yourTurn: false }, undefined, undefined],
  ])("goes %s", (_, change, known, delayMs) => {
    expect(buildAlert({ ...slowTurn, ...change }, known)?.delayMs).toBe(delayMs);
  });
});

describe("a player's seats", () => {
  const createNotice = (room, serial, rest = {}) => ({
    room,
    serial,
    at: toIsoTime(serial),
    seat: 0,
    status: "playing",
    yourTurn: false,
    ...rest,
  });
  const applyNotices = (notices) =>
    listHeldSeats(notices.reduce((seats, next) => applySeatNotice(seats, next) ?? seats, []));

  it("follow the latest notice, in any order of arrival", () => {
    const notices = [
      createNotice("A", 1),
      createNotice("A", 2, { yourTurn: true }),
      createNotice("A", 3, { seat: null }),
    ];
    expect(applyNotices(notices)).toEqual([]);
    expect(applyNotices(notices.toReversed())).toEqual([]);
    expect(applyNotices([notices[1], notices[0], notices[1]])).toMatchObject([{ yourTurn: true }]);
  });

  it("list those that wait first", () => {
    const seats = applyNotices([createNotice("A", 1, { yourTurn: true }), createNotice("B", 2), createNotice("C", 3)]);
    expect(seats.map(({ room }) => room)).toEqual(["A", "C", "B"]);
  });

  it("lose a finished game at the limit, before an older one that is in play", () => {
    const finished = range(PLAYER_LIMITS.seats).map((index) =>
      createNotice(`F${index}`, index + 2, { status: "finished" }),
    );
    const rooms = applyNotices([createNotice("OPEN", 1), ...finished]).map(({ room }) => room);
    expect([rooms.length, rooms.includes("OPEN"), rooms.includes("F0")]).toEqual([PLAYER_LIMITS.seats, true, false]);
  });
});

describe("a player's limits", () => {
  const start = createProfile("id", "Ada", { keyHash: "first", label: "" }, 0);

  it("evict the least recently used device at the device limit", () => {
    const recoverable = changeProfile(start, { type: "setCode", kind: "recovery", hash: "code", device: 1 }, 0);
    const { devices } = range(PLAYER_LIMITS.devices).reduce(
      (profile, index) =>
        changeProfile(
          profile,
          { type: "useCode", kind: "recovery", hash: "code", newDevice: { keyHash: `${index}` } },
          index + 1,
        ),
      recoverable,
    );
    expect(devices.map(({ keyHash }) => keyHash)).toEqual(range(PLAYER_LIMITS.devices).map(String));
  });

  it("refuse a passkey beyond the limit", () => {
    const createProfileWithPasskeys = (count) =>
      range(count).reduce((profile, id) => changeProfile(profile, { type: "addPasskey", passkey: { id } }, 0), start);
    expect(createProfileWithPasskeys(10).passkeys).toHaveLength(10);
    expect(() => createProfileWithPasskeys(11)).toThrow("at most 10 passkeys");
  });
});
