import type { SettingsCommand } from "../domain/operator/settings.ts";
import type { Env } from "../objects/env.ts";
import { getOperator } from "../objects/stubs.ts";
import type { ServerSettings } from "../protocol/operator.ts";
import { OPERATOR_LIMITS } from "../protocol/operator-limits.ts";

let cache: { readonly settings: ServerSettings; readonly readAt: number } | undefined;

function cacheSettings(settings: ServerSettings): ServerSettings {
  cache = { settings, readAt: Date.now() };
  return settings;
}

export async function fetchSettings(env: Env): Promise<ServerSettings> {
  return cacheSettings(await getOperator(env).call("getSettings"));
}

/** Returns settings that are at most `settingsMs` old. They hold without `BAIZE_ADMIN_KEY` too. */
export async function getCachedSettings(env: Env): Promise<ServerSettings> {
  return cache && Date.now() - cache.readAt < OPERATOR_LIMITS.settingsMs ? cache.settings : fetchSettings(env);
}

export async function changeSettings(env: Env, command: SettingsCommand): Promise<ServerSettings> {
  return cacheSettings(await getOperator(env).call("changeSettings", command));
}
