// Documents: `club`, and `event:<id>` for each event. The tables are those of `MemberStore` and `Ledger`.

import type { Club, ClubTask, TableAddress } from "../../domain/club/club.ts";
import type { Role } from "../../protocol/club-requests.ts";
import type { StorageSchema } from "../base/base-object.ts";
import type { Database } from "../base/database.ts";
import { migrateOutbox } from "../base/legacy-outbox.ts";
import { LEDGER_TABLES } from "./ledger.ts";
import { MEMBER_TABLES, MemberStore } from "./members.ts";
import { type ClubMessage, toEnvelope, type WebhookMessage } from "./messages.ts";

interface ClubFormat1 extends Omit<Club, "memberCount"> {
  readonly members: readonly { readonly id: string; readonly role: Role }[];
}

type TaskFormat1 =
  | Exclude<ClubTask, { type: "linkPlayer" | "createRoom" }>
  | { readonly type: "tellPlayer"; readonly player: string }
  | { readonly type: "makeRoom"; readonly at: TableAddress };

function migrateTask(task: TaskFormat1): ClubTask {
  if (task.type === "tellPlayer") return { ...task, type: "linkPlayer" };
  return task.type === "makeRoom" ? { ...task, type: "createRoom" } : task;
}

function moveMembersToRows(database: Database, { members, ...club }: ClubFormat1): void {
  const names = database.queryAll<{ player: string; name: string | null; twin: number | null }>("SELECT * FROM names");
  database.execute(`DROP TABLE names; ${MEMBER_TABLES}`);
  const store = new MemberStore(database);
  for (const { player, ...name } of names) store.writeName(player, name);
  for (const { id, role } of members) store.setRole(id, role);
  database.writeDocument("club", { ...club, memberCount: members.length } satisfies Club);
}

export const CLUB_SCHEMA: StorageSchema<ClubMessage> = {
  format: 2,
  tables: `${MEMBER_TABLES}; ${LEDGER_TABLES}`,
  migrations: {
    1: (database, outbox) => {
      const club = database.readDocument<ClubFormat1>("club");
      // Otherwise it holds a daily, which `DailyObject` imports.
      if (!club) return;
      moveMembersToRows(database, club);
      // Published standings stay, and so does a bracket that later rounds were drawn from.
      database.execute(`UPDATE documents SET json = json_set(json, '$.ignoresAbsence', json('true'))
        WHERE name LIKE 'event:%' AND (json ->> 'status' = 'finished'
          OR (json ->> 'format' = 'knockout' AND json_array_length(json, '$.rounds') > 1))`);
      migrateOutbox(database, "jobs", outbox, (task: TaskFormat1) => toEnvelope(migrateTask(task)));
      migrateOutbox(database, "webhooks", outbox, (message: Omit<WebhookMessage, "type">) =>
        toEnvelope({ ...message, type: "webhook" }),
      );
    },
  },
};
