import { expect, test, vi } from "vitest";
import { createStoredSettings, reloadStoredSettings } from "../../web/kit/ui/stored-settings.ts";

test("updates to different settings from two tabs are merged", () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
  const defaults = { sound: false, speed: "normal" };
  const [first, updateFirst] = createStoredSettings("test", defaults);
  const [second, updateSecond] = createStoredSettings("test", defaults);
  updateFirst({ sound: true });
  updateSecond({ speed: "quick" });
  expect(second.value).toEqual({ sound: true, speed: "quick" });
  reloadStoredSettings();
  expect(first.value).toEqual({ sound: true, speed: "quick" });
});
