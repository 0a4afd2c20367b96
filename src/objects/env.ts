import type { ObjectNamespace } from "./base/rpc.ts";
import type { ClubApi, DailyApi, KeyStoreApi, OperatorApi, PlayerApi, RoomApi } from "./interfaces.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  readonly ROOM: ObjectNamespace<RoomApi>;
  readonly PLAYER: ObjectNamespace<PlayerApi>;
  readonly CLUB: ObjectNamespace<ClubApi>;
  readonly DAILY: ObjectNamespace<DailyApi>;
  readonly KEY_STORE: ObjectNamespace<KeyStoreApi>;
  readonly OPERATOR: ObjectNamespace<OperatorApi>;
  readonly ASSETS: Fetcher;
  /** Only under `baize serve`: read access to the data directory. */
  readonly DATA_FOLDER?: Fetcher;
  readonly CREATE_LIMIT: RateLimit;
  readonly LOOKUP_LIMIT: RateLimit;
  readonly PLAYER_LIMIT: RateLimit;
  readonly GUESS_LIMIT: RateLimit;
  readonly KEYED_LIMIT: RateLimit;
  /** Enables the operator's page, API and metrics. */
  readonly BAIZE_ADMIN_KEY?: string;
  /** A push service to allow besides the browsers' own, such as `https://push.example.org`. */
  readonly BAIZE_PUSH_ORIGIN?: string;
  /** `off` disables the house club's list of tables. */
  readonly PUBLIC_TABLES?: string;
  /** `on` lets webhooks reach this machine's loopback. */
  readonly LOCAL_WEBHOOKS?: string;
  /** `off` disables the per-address and per-socket rate limits, for load tests. */
  readonly RATE_LIMITS?: string;
}

type Bindings = Env;

declare global {
  namespace Cloudflare {
    /** The type of the `env` that `cloudflare:workers` exports. */
    interface Env extends Bindings {}
  }
}
