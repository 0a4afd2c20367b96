import type { PushMessage } from "../../../../src/protocol/players.ts";
import { language, negotiateLanguage, SOURCE_LANGUAGE, setLanguage } from "../../../kit/i18n/language.ts";
import { t } from "./locales/index.ts";

export async function showPush(
  registration: ServiceWorkerRegistration,
  { type, room, name, dueAt, language: requested = "" }: PushMessage,
): Promise<void> {
  await setLanguage(negotiateLanguage([requested]));
  // English has many date formats, so the device's locale chooses one.
  const locale = language.value === SOURCE_LANGUAGE ? undefined : language.value;
  const time = dueAt && new Date(dueAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const body = [name ?? t("room", { code: room }), time && t("due", { time })].filter(Boolean).join(" · ");
  // Without `renotify`, a notification with the same `tag` would replace this one without alerting.
  const options = { body, tag: room, renotify: true, lang: language.value, icon: "/icon-192.png" };
  return registration.showNotification(t(`titles.${type}`), options);
}

/** Focuses a window that shows the room in `notification.tag`, or opens one. */
export async function openNotifiedRoom(clients: Clients, notification: Notification): Promise<void> {
  notification.close();
  const path = `/r/${notification.tag}`;
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path));
}
