import type { Change } from "../../domain/club/change.ts";
import type { ClubTask } from "../../domain/club/club.ts";
import { planEventRoom } from "../../domain/club/plans.ts";
import { cancelTable, findTable, formatTableTag, recordRoomCode } from "../../domain/club/rounds.ts";
import { createRoomCodeGenerator } from "../../domain/club/secrets.ts";
import type { AdminCommand } from "../../domain/room/admin-commands.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import { ignoreErrors } from "../base/rpc.ts";
import type { Env } from "../env.ts";
import { createRoom, getPlayer, getRoom } from "../stubs.ts";

export interface TaskContext {
  readonly env: Env;
  /** The club as it is now. Tasks read this, not the state at which they were enqueued, so their order is irrelevant. */
  readonly current: Change;
  commit(apply: (change: Change) => void): void;
  deletePlayer(player: string): void;
}

/** These refusals are final, so retrying the command would change nothing. */
const ignoreFinalRefusals = ignoreErrors("no-such-room", "no-such-seat", "not-playing", "held-another-seat");

function executeInRoom(env: Env, code: string, command: AdminCommand): Promise<void> {
  return getRoom(env, code).call("execute", command).catch(ignoreFinalRefusals);
}

export async function runTask({ env, current, commit, deletePlayer }: TaskContext, task: ClubTask): Promise<void> {
  const { club, context } = current;
  if (task.type === "linkPlayer") {
    const listed = club.id !== HOUSE && current.getRole(task.player) !== undefined;
    const link = { id: club.id, name: listed ? club.name : "", listed };
    if (!(await getPlayer(env, task.player).call("linkClub", link, task.player))) deletePlayer(task.player);
    return;
  }
  if (task.type === "expel" || task.type === "readmit") {
    const type = club.banned.includes(task.player) ? "expel" : "readmit";
    return executeInRoom(env, task.code, { type, player: task.player });
  }
  if ("code" in task) return executeInRoom(env, task.code, { type: task.type });
  const event = current.getEvent(task.at.event);
  const table = findTable(event, task.at);
  if (!table || table.result !== undefined) return;
  if (task.type === "createRoom") {
    const plan = planEventRoom(club, event, task.at, context.members);
    const code = await createRoom(env, plan, createRoomCodeGenerator(club.secret, plan));
    return commit((change) => recordRoomCode(change, task.at, code));
  }
  if (!table.code) throw new Error(`Table ${formatTableTag(task.at)} has no room yet`);
  if (task.type === "expelFromTable") return executeInRoom(env, table.code, { type: "expel", player: task.player });
  if (task.type === "reseat") {
    const player = table.players[task.seat] ?? "";
    const reservation = { player, name: context.members.getName(player) ?? "" };
    return executeInRoom(env, table.code, { type: "reseat", seat: task.seat, reservation });
  }
  const summary = await getRoom(env, table.code).call("getSummary").catch(ignoreErrors("no-such-room"));
  if (!summary || summary.status === "lobby") commit((change) => cancelTable(change, task.at));
}
