import type { PlayerClient } from "../../../../src/client/player-client.ts";
import { language } from "../../../kit/i18n/language.ts";

export type AlertState = "on" | "off" | "blocked" | "unsupported";

async function getPushManager(): Promise<PushManager> {
  return (await navigator.serviceWorker.ready).pushManager;
}

async function registerSubscription(client: PlayerClient, subscription: PushSubscription): Promise<void> {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await client.subscribe({ endpoint: subscription.endpoint, keys: { p256dh, auth }, language: language.value });
}

/** Also re-registers an active subscription, because its endpoint or the page's language may have changed. */
export async function fetchAlertState(client: PlayerClient | undefined): Promise<AlertState> {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  if (!client || !(await client.pushStatus()).subscribed) return "off";
  const subscription = await (await findRegistration())?.pushManager.getSubscription();
  if (subscription) await registerSubscription(client, subscription);
  return subscription ? "on" : "off";
}

/** Must be called from a user gesture, which browsers require for the permission prompt. */
export async function enableAlerts(getClient: () => Promise<PlayerClient>): Promise<AlertState> {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return permission === "denied" ? "blocked" : "off";
  const [client, manager] = await Promise.all([getClient(), getPushManager()]);
  const { publicKey } = await client.pushStatus();
  // An existing subscription may have expired, or may use another `applicationServerKey`.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => undefined);
  if (!subscription) return "unsupported";
  await registerSubscription(client, subscription);
  return "on";
}

export async function disableAlerts(getClient: () => Promise<PlayerClient>): Promise<AlertState> {
  await (await getClient()).unsubscribe();
  await (await (await getPushManager()).getSubscription())?.unsubscribe();
  return "off";
}

function findRegistration(): Promise<ServiceWorkerRegistration | undefined> | undefined {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** Registers this browser's subscription, if any, for the device of `client`. A merge revokes the device that had it. */
export async function transferSubscription(client: PlayerClient): Promise<void> {
  const subscription = await (await findRegistration())?.pushManager?.getSubscription();
  if (subscription) await registerSubscription(client, subscription);
}

/** Closes the displayed notifications and unsubscribes, without waiting for the push service. */
export function deleteSubscription(): void {
  const unsubscribe = async (): Promise<void> => {
    const registration = await findRegistration();
    for (const notification of (await registration?.getNotifications?.()) ?? []) notification.close();
    await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  };
  // The server deletes the subscription with the device, so a failure here discloses nothing.
  unsubscribe().catch(() => undefined);
}
