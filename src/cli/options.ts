import { InvalidArgumentError, Option } from "commander";

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly trustProxy?: boolean;
  readonly rateLimit: boolean;
  readonly publicTables: boolean;
  readonly allowLocalWebhooks?: boolean;
}

/** Returns an argument parser for decimal integers from `min` to `max`. */
export function createIntegerParser(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (text.trim() && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be an integer ${range}.`);
  };
}

function parseNonEmpty(text: string): string {
  if (!text) throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export function createDataOption(): Option {
  return new Option("--data <directory>", "the data directory").argParser(parseNonEmpty).default("baize-data");
}

/** Returns the options that parse to `ServeFlags`. */
export function createServeOptions(): Option[] {
  return [
    new Option("--port <number>", "the port, or 0 for any free one")
      .argParser(createIntegerParser(0, 65_535))
      .default(8787),
    new Option("--host <address>", "0.0.0.0 admits phones on the same network")
      .argParser(parseNonEmpty)
      .default("127.0.0.1"),
    createDataOption(),
    new Option("--trust-proxy", "take the client's address and scheme from X-Forwarded-For and X-Forwarded-Proto"),
    new Option("--no-rate-limit", "disable the rate limits, for load tests"),
    new Option("--no-public-tables", "disable the list of public tables"),
    new Option("--allow-local-webhooks", "let webhooks reach loopback addresses; organisers must be trusted"),
  ];
}

/** Returns the worker's variables, as `[vars]` in wrangler.toml would set them: `flags`, and each `BAIZE_*` environment variable. */
export function getWorkerVars(flags: ServeFlags): Record<string, string> {
  const settings = Object.entries(process.env).flatMap(([name, value]): [string, string][] =>
    /^BAIZE_\w+$/.test(name) && value ? [[name, value]] : [],
  );
  return {
    ...Object.fromEntries(settings),
    ...(flags.trustProxy && { TRUST_PROXY: "on" }),
    ...(!flags.rateLimit && { RATE_LIMITS: "off" }),
    ...(!flags.publicTables && { PUBLIC_TABLES: "off" }),
    ...(flags.allowLocalWebhooks && { LOCAL_WEBHOOKS: "on" }),
  };
}
