import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { ClubChanges, Correction, EventRequest, Replacement, Role } from "../../protocol/club-requests.ts";
import { createError } from "../../protocol/errors.ts";
import type { Me } from "../../protocol/players.ts";
import { getPublicOptions } from "../room/options.ts";
import type { Change } from "./change.ts";
import { banPlayer, dissolveClub, joinClub, removeMember, setRole, unbanPlayer } from "./membership.ts";
import { requireGame, resolveLayeredOptions } from "./options.ts";
import {
  correctResult,
  createEvent,
  endEarly,
  replacePlayer,
  signUp,
  startEarly,
  withdrawEntrant,
} from "./organising.ts";
import { addWebhook, removeWebhook, type WebhookAddress } from "./webhooks.ts";

/** An authenticated player, with the access that the declaration of the requested operation demands of them. */
export interface ClubActor extends Me {
  readonly requiredRole?: Role | "visitor";
}

export type ClubCommand =
  | { readonly type: "join"; readonly invite: string }
  | { readonly type: "update"; readonly changes: ClubChanges }
  | { readonly type: "renewInvite" | "newSeason" | "dissolve" }
  | { readonly type: "remove" | "ban" | "unban"; readonly player: string }
  | { readonly type: "setRole"; readonly player: string; readonly role: Role }
  | { readonly type: "addWebhook"; readonly address: WebhookAddress }
  | { readonly type: "removeWebhook"; readonly webhook: string }
  | { readonly type: "createEvent"; readonly request: EventRequest }
  | { readonly type: "startEvent" | "endEvent"; readonly event: string }
  | { readonly type: "signUp" | "withdraw"; readonly event: string; readonly player: string }
  | { readonly type: "replace"; readonly event: string; readonly replacement: Replacement }
  | { readonly type: "correct"; readonly event: string; readonly correction: Correction };

/** To a non-member, a private club is indistinguishable from one that does not exist. */
export function assertAccess(change: Change, { id, requiredRole }: ClubActor): void {
  if (requiredRole === undefined) return;
  const role = change.getRole(id);
  if (!change.canSee(id)) throw createError("no-such-club");
  if (requiredRole === "member" && !role) throw createError("not-member");
  if (requiredRole === "organiser" && role !== "organiser") throw createError("not-organiser");
}

function updateClub(change: Change, { houseRules = {}, ...plain }: ClubChanges): void {
  const { club, context } = change;
  const rules = Object.entries(houseRules).map(([id, input]): [string, unknown] => {
    const game = requireGame(context, id);
    return [id, getPublicOptions(game, resolveLayeredOptions(game, input))];
  });
  change.update({ ...plain, houseRules: { ...club.houseRules, ...Object.fromEntries(rules) } });
  if (change.club.name === club.name) return;
  for (const id of change.listMemberIds()) change.tasks.push({ type: "linkPlayer", player: id });
}

function startSeason(change: Change): void {
  if (change.club.season >= CLUB_LIMITS.seasons) throw createError("too-many-seasons", { limit: CLUB_LIMITS.seasons });
  change.update({ season: change.club.season + 1 });
}

function applyCommand(change: Change, actor: string, command: ClubCommand): unknown {
  switch (command.type) {
    case "join":
      return joinClub(change, actor, command.invite);
    case "update":
      return updateClub(change, command.changes);
    case "renewInvite":
      return change.allocateId("invites");
    case "newSeason":
      return startSeason(change);
    case "dissolve":
      return dissolveClub(change);
    case "remove":
      return removeMember(change, command.player);
    case "ban":
      return banPlayer(change, command.player);
    case "unban":
      return unbanPlayer(change, command.player);
    case "setRole":
      return setRole(change, command.player, command.role);
    case "addWebhook":
      return addWebhook(change, command.address);
    case "removeWebhook":
      return removeWebhook(change, command.webhook);
    case "createEvent":
      return createEvent(change, command.request);
    case "startEvent":
      return startEarly(change, command.event);
    case "endEvent":
      return endEarly(change, command.event, actor);
    case "signUp":
      return signUp(change, command.event, command.player);
    case "withdraw":
      return withdrawEntrant(change, command.event, command.player);
    case "replace":
      return replacePlayer(change, command.event, actor, command.replacement);
    case "correct":
      return correctResult(change, command.event, actor, command.correction);
  }
}

/** Throws an `ApiError` if `actor` lacks access, or if the command is invalid in this state. */
export function executeCommand(change: Change, actor: ClubActor, command: ClubCommand): void {
  assertAccess(change, actor);
  applyCommand(change, actor.id, command);
}
