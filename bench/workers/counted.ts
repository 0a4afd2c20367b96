// Baize's own worker, with every row that its objects write counted as Cloudflare bills it.
import type { Env } from "../../src/objects/env.ts";
import app, * as plain from "../../src/worker.ts";

interface Usage {
  rows: number;
  alarms: number;
  bytes: number;
}

const uses = new Map<string, Usage>();

function getUsage(id: DurableObjectId): Usage {
  const use = uses.get(id.toString()) ?? { rows: 0, alarms: 0, bytes: 0 };
  uses.set(id.toString(), use);
  return use;
}

function instrumentState(ctx: DurableObjectState): DurableObjectState {
  const { storage } = ctx;
  const use = getUsage(ctx.id);
  const exec = storage.sql.exec.bind(storage.sql);
  const setAlarm = storage.setAlarm.bind(storage);
  storage.sql.exec = <Row extends Record<string, SqlStorageValue>>(query: string, ...values: unknown[]) => {
    const cursor = exec<Row>(query, ...values);
    use.rows += cursor.rowsWritten;
    use.bytes = storage.sql.databaseSize;
    return cursor;
  };
  storage.setAlarm = (time) => {
    use.rows++;
    return setAlarm(time);
  };
  return ctx;
}

/** An alarm that fires is deleted, which is one more row. */
function countAlarm({ id }: DurableObjectState): void {
  getUsage(id).alarms++;
  getUsage(id).rows++;
}

export class Room extends plain.Room {
  constructor(ctx: DurableObjectState, env: Env) {
    super(instrumentState(ctx), env);
  }

  override alarm(): Promise<void> {
    countAlarm(this.ctx);
    return super.alarm();
  }
}

export class Player extends plain.Player {
  constructor(ctx: DurableObjectState, env: Env) {
    super(instrumentState(ctx), env);
  }

  override alarm(): Promise<void> {
    countAlarm(this.ctx);
    return super.alarm();
  }
}

export class Club extends plain.Club {
  constructor(ctx: DurableObjectState, env: Env) {
    super(instrumentState(ctx), env);
  }

  override alarm(): Promise<void> {
    countAlarm(this.ctx);
    return super.alarm();
  }
}

export { Daily, KeyStore, Operator } from "../../src/worker.ts";

export default {
  fetch(request, env, ctx) {
    const [, route, kind, name = ""] = new URL(request.url).pathname.split("/");
    if (route !== "use") return app.fetch(request, env, ctx);
    const objects = kind === "room" ? env.ROOM : kind === "player" ? env.PLAYER : env.CLUB;
    return Response.json(getUsage(objects.idFromName(name)));
  },
} satisfies ExportedHandler<Env>;
