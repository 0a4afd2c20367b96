import { createError } from "../../protocol/errors.ts";
import type { ServerSettings, SettingsChange } from "../../protocol/operator.ts";
import { OPERATOR_LIMITS } from "../../protocol/operator-limits.ts";
import type { Me } from "../../protocol/players.ts";

export type PlayerList = "bans" | "roomMakers";

export type SettingsCommand =
  | { readonly type: "set"; readonly change: SettingsChange }
  | { readonly type: "list"; readonly list: PlayerList; readonly player: Me }
  | { readonly type: "unlist"; readonly list: PlayerList; readonly id: string };

export const DEFAULT_SERVER_SETTINGS: ServerSettings = { notice: null, roomsBy: "anyone", roomMakers: [], bans: [] };

export function applySettingsCommand(settings: ServerSettings, command: SettingsCommand): ServerSettings {
  if (command.type === "set") return { ...settings, ...command.change };
  const id = command.type === "list" ? command.player.id : command.id;
  const others = settings[command.list].filter((player) => player.id !== id);
  const list = command.type === "list" ? [command.player, ...others] : others;
  if (list.length > OPERATOR_LIMITS.listedPlayers) throw createError("list-full");
  return { ...settings, [command.list]: list };
}
