import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { CodeKind } from "../../protocol/sign-in-code.ts";
import { BaseObject, type StorageSchema } from "../base/base-object.ts";
import type { ImportSource } from "../base/relocation.ts";
import { ObjectClient } from "../base/rpc.ts";
import type { KeyStoreApi, ServerSecrets } from "../interfaces.ts";
import { generatePushKeys } from "../player/push.ts";
import { findStub } from "../stubs.ts";

const SCHEMA: StorageSchema<never> = {
  format: 1,
  tables: `
    CREATE TABLE IF NOT EXISTS codes (player TEXT, kind TEXT, hash TEXT, PRIMARY KEY (player, kind)) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS codes_by_hash ON codes (hash)`,
};

/** The server's secrets, and the index from a sign-in code to its player. There is one instance. */
export class KeyStore extends BaseObject implements KeyStoreApi {
  protected readonly schema = SCHEMA;

  async getSecrets(): Promise<ServerSecrets> {
    if (!this.exists) {
      const secrets: ServerSecrets = { signing: bytesToHex(randomBytes(32)), push: await generatePushKeys() };
      // A concurrent call may have stored its own during the `await`.
      if (!this.exists) this.createStorage(() => this.database.writeDocument("secrets", secrets));
    }
    return this.database.requireDocument("secrets");
  }

  indexCode(player: string, kind: CodeKind, hash: string): void {
    this.database.execute("INSERT OR REPLACE INTO codes VALUES (?, ?, ?)", player, kind, hash);
  }

  findCodeOwner(hash: string): string | undefined {
    if (!this.exists) return undefined;
    return this.database.queryFirst<{ player: string }>("SELECT player FROM codes WHERE hash = ?", hash)?.player;
  }

  deleteCodes(player: string): void {
    this.database.execute("DELETE FROM codes WHERE player = ?", player);
  }

  /** Release 1.1 stored this data in the `Player` object named `desk`. */
  protected override getImportSource(): ImportSource {
    return {
      client: new ObjectClient(() => findStub(this.env, "Player", this.env.PLAYER, "desk")),
      copies: [
        { selection: { document: "secrets" }, into: "secrets" },
        { selection: { table: "codes", columns: "player, kind, hash" }, into: "codes" },
      ],
    };
  }
}
