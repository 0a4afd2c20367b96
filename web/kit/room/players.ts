import type { Snapshot } from "../../../src/client/types.ts";
import { BOT_NICKNAMES } from "../../../src/protocol/bot-names.ts";
import type { Settings } from "../../../src/protocol/client-frames.ts";
import type { MatchNote, RoomInfo, SeatInfo } from "../../../src/protocol/server-frames.ts";
import { displayName } from "../../../src/protocol/text.ts";
import type { Player } from "../game/contract.ts";
import { t } from "../page/locales/index.ts";

/** `online` is optional because a record's seats have no presence. */
type Occupant = Omit<SeatInfo, "online"> & { readonly online?: boolean; readonly left?: boolean };

/** Converts the room's name for a bot, such as "Bot 1", to the zero-based index of its nickname and face. */
export function getBotIndex({ name }: Pick<Occupant, "name">): number {
  return Number(/\d+$/.exec(name)?.[0] ?? 1) - 1;
}

export function getOccupantName(seat: Occupant): string {
  if (seat.kind !== "bot") return displayName(seat);
  return `${t("bot")} ${BOT_NICKNAMES[getBotIndex(seat)] ?? getBotIndex(seat) + 1}`;
}

/** Builds a table's `seats` prop. An empty seat is named after the last player that `notes` show leaving it. */
export function buildPlayers(seats: readonly (Occupant | null)[], notes: readonly MatchNote[] = []): Player[] {
  return seats.map((occupant, seat) => {
    if (!occupant) {
      const last = notes.findLast((note) => note.type !== "settings" && note.seat === seat);
      const departedName = last?.type === "left" || last?.type === "removed" ? displayName(last) : undefined;
      return {
        name: departedName ?? t("someoneGone"),
        bot: false,
        online: true,
        standIn: false,
        left: departedName !== undefined,
      };
    }
    return {
      name: getOccupantName(occupant),
      bot: occupant.kind === "bot",
      program: occupant.bot,
      online: occupant.kind === "bot" || occupant.online !== false,
      standIn: occupant.standIn === true,
      left: occupant.left,
    };
  });
}

/** Returns the acting host's name, or undefined if they have no seat and are not in `watchers`. */
export function getHostName({ room, watchers }: Snapshot): string | undefined {
  const host = room.seats[room.host ?? -1] ?? watchers.find(({ id }) => id === room.watchingHost);
  return host && displayName(host);
}

export function getAwayHostName({ hostAway, seats }: RoomInfo): string | undefined {
  const host = seats[hostAway?.seat ?? -1];
  return host ? getOccupantName(host) : undefined;
}

/** Describes the occupant of `seat`: a bot's level, or a human's role and presence. */
export function describeSeat({ room, you }: Snapshot, seat: number): string {
  const occupant = room.seats[seat];
  if (!occupant) return "";
  if (occupant.kind === "bot") return t("botAt", { level: t(`levels.${occupant.level ?? "standard"}`) });
  const absence = occupant.standIn
    ? t("stoodIn")
    : occupant.expected
      ? t("expected")
      : !occupant.online && t("offline");
  const role =
    seat === (room.hostAway ? room.hostAway.seat : room.host) ? t("host") : seat === room.host && t("deputy");
  return [seat === you.seat && t("you"), role, occupant.bot && t("program"), absence].filter(Boolean).join(" · ");
}

/** Returns the seats that the host can offer to a watcher. */
export function getAssignableSeats({ seats, status }: RoomInfo, { fixed }: Settings): number[] {
  return fixed || status === "finished" ? [] : [...seats.keys()].filter((seat) => seats[seat]?.kind !== "human");
}
