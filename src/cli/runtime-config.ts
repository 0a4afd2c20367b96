import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The part of wrangler.toml that the build copies to `worker.json`. */
interface Bindings {
  readonly compatibility_date: string;
  readonly compatibility_flags?: readonly string[];
  readonly assets: { readonly binding: string; readonly not_found_handling?: string };
  readonly durable_objects: { readonly bindings: readonly { name: string; class_name: string }[] };
  readonly ratelimits: readonly { name: string; namespace_id: string; simple: { limit: number; period: number } }[];
}

export interface RuntimeSettings {
  /** The build directory, with `worker.js`, `worker.json` and `web/`. */
  readonly build: string;
  /** Text bindings for the worker. */
  readonly vars: Readonly<Record<string, string>>;
  /** Allows outbound requests to loopback addresses, in addition to public ones. */
  readonly reachLoopback?: boolean;
}

const toText = (value: string): string => JSON.stringify(value);
const toJsonText = (value: unknown): string => toText(JSON.stringify(value));
const toList = (items: readonly string[]): string => `[${items.join(", ")}]`;

function formatBindings({ assets, durable_objects, ratelimits }: Bindings, vars: readonly string[]): string[] {
  return [
    `(name = ${toText(assets.binding)}, service = (name = "assets", entrypoint = "AssetWorker"))`,
    `(name = "DATA_FOLDER", service = "data-listing")`,
    ...durable_objects.bindings.map(
      ({ name, class_name }) => `(name = ${toText(name)}, durableObjectNamespace = ${toText(class_name)})`,
    ),
    ...ratelimits.map(({ name, namespace_id, simple }) => {
      const props = toJsonText({ namespace: namespace_id, ...simple });
      return `(name = ${toText(name)}, service = (name = "rates", entrypoint = "RateLimit", props = (json = ${props})))`;
    }),
    // Passed through the environment, so that no secret is written to a file.
    ...vars.map((name) => `(name = ${toText(name)}, fromEnvironment = ${toText(name)})`),
  ];
}

/**
 * Returns workerd's Cap'n Proto configuration for the bindings of wrangler.toml. workerd runs in `build`, and gets the
 * data directory and the listen address as arguments.
 */
export function buildRuntimeConfig({ build, vars, reachLoopback }: RuntimeSettings): string {
  const bindings: Bindings = JSON.parse(readFileSync(join(build, "worker.json"), "utf8"));
  const headers = readFileSync(join(build, "web/_headers"), "utf8");
  const date = toText(bindings.compatibility_date);
  // `uniqueKey` determines the directory and the file name of each object, so it must never change.
  const classes = bindings.durable_objects.bindings.map(
    ({ class_name }) => `(className = ${toText(class_name)}, uniqueKey = "baize-${class_name}", enableSql = true)`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", http = (), service = "baize")],
  services = [
    (name = "baize", worker = (
      modules = [(name = "worker.js", esModule = embed "/worker.js")],
      compatibilityDate = ${date},
      compatibilityFlags = ${toList((bindings.compatibility_flags ?? []).map(toText))},
      bindings = ${toList(formatBindings(bindings, Object.keys(vars)))},
      durableObjectNamespaces = ${toList(classes)},
      durableObjectStorage = (localDisk = "data"))),
    (name = "rates", worker = (
      modules = [(name = "rates.js", bundled = "/workerd/ratelimit.js")], compatibilityDate = ${date})),
    (name = "assets", assets = (
      path = "web", config = ${toJsonText({ not_found_handling: bindings.assets.not_found_handling, headers })},
      compatibilityDate = ${date})),
    (name = "data", disk = (writable = true)),
    (name = "data-listing", disk = (writable = false)),
    (name = "internet", network = (
      allow = ${toList((reachLoopback ? ["public", "127.0.0.0/8", "::1/128"] : ["public"]).map(toText))},
      tlsOptions = (trustBrowserCas = true))),
  ]);
`;
}
