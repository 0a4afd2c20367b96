import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { parseRoomCode } from "../../../src/protocol/room-code.ts";
import { findGameEntry } from "../../kit/game/registry.ts";
import { formatError } from "../../kit/network/errors.ts";
import { t as tError } from "../../kit/network/locales/index.ts";
import { online } from "../../kit/network/online.ts";
import { ConnectionStatus } from "../../kit/page/connection-status.tsx";
import { UnknownGame } from "../../kit/page/failure.tsx";
import { t as tCommon } from "../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen } from "../../kit/page/screen.tsx";
import { createStoredRoom, loadRoom, type StoredRoom, updateStoredRoom } from "../../kit/room/stored-rooms.ts";
import { type RoomTransport, serverTransport } from "../../kit/room/transport.ts";
import { lazy } from "../../kit/routing/lazy.tsx";
import { replaceUrl } from "../../kit/routing/navigation.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { useModule } from "../../kit/routing/use-module.ts";
import { loadName } from "../../kit/session/identity.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Invite } from "./invite.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { t } from "./locales/index.ts";
import { type PrivateLink, parsePrivateLink } from "./private-link.ts";
import type { RoomProps } from "./room-props.ts";
import { RoomSession } from "./session.ts";
import { usePendingAction } from "./starting.ts";
import { useRoleNotices } from "./use-role-notices.ts";

const ClosedActions = lazy(async () => (await import("./closed-actions.tsx")).ClosedActions);
const ChatDialog = lazy(async () => (await import("./chat/chat-dialog.tsx")).ChatDialog);

const SLOW_MS = 8000;

function ConnectingScreen({ dealing, offline }: { readonly dealing: boolean; readonly offline: boolean }): JSX.Element {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (offline) return <LoadingScreen text={t("offlineInRoom")} />;
  return <LoadingScreen text={slow ? tCommon("stillConnecting") : dealing ? t("dealing") : t("connecting")} />;
}

function LazyMatch(props: RoomProps): JSX.Element {
  const parts = useModule(() => Promise.all([import("./match/match.tsx"), props.entry.loadTable()]));
  const { pacer } = props.state;
  if (!parts || !pacer) return <LoadingScreen text={t("dealing")} />;
  const [{ Match }, table] = parts;
  return <Match key={pacer} {...props} pacer={pacer} table={table} />;
}

interface RoomViewProps {
  readonly code: string;
  readonly storedRoom: StoredRoom;
  readonly transport: RoomTransport;
}

function useSession({ code, storedRoom, transport }: RoomViewProps): RoomSession {
  const [session] = useState(() => new RoomSession(code, storedRoom, transport));
  useLayoutEffect(() => {
    const wakeClient = (): void => session.client.wake();
    const controller = new AbortController();
    addEventListener("online", wakeClient, controller);
    addEventListener("offline", wakeClient, controller);
    document.addEventListener("visibilitychange", wakeClient, controller);
    return () => {
      controller.abort();
      session.close();
    };
  }, [session]);
  return session;
}

/** The lobby or the table of a room that this browser has joined. */
export function Room(viewProps: RoomViewProps): JSX.Element {
  const session = useSession(viewProps);
  usePendingAction(session);
  const state = session.state.value;
  const { latest, status } = state;
  useRoleNotices(latest);
  if (status === "closed")
    return <MessageScreen text={formatError(session.client.error)} action={<ClosedActions session={session} />} />;
  if (!latest)
    return (
      <ConnectingScreen
        offline={session.transport.shared && !online.value}
        dealing={state.storedRoom.wish === "deal"}
      />
    );
  const entry = findGameEntry(latest.room.game);
  if (!entry) return <UnknownGame />;
  const props = { session, state, latest, entry };
  const isDisconnected = session.transport.shared && (status === "reconnecting" || state.stalled);
  return (
    <>
      {state.pacer || state.storedRoom.wish === "deal" ? <LazyMatch {...props} /> : <Lobby {...props} />}
      {session.conversation.open.value && <ChatDialog {...props} />}
      <ConnectionStatus text={isDisconnected && (online.value ? tCommon("reconnecting") : t("offlineInRoom"))} />
    </>
  );
}

/** Whether using the link's token would overwrite the token of another seat in the same room. */
function wouldLoseSeat(code: string, { kind, secret }: PrivateLink): boolean {
  const held = loadRoom(code);
  return kind === "seat" && typeof held?.seat === "number" && held.token !== secret;
}

function upsertStoredRoom(code: string, details: Partial<StoredRoom>): StoredRoom | undefined {
  (loadRoom(code) ? updateStoredRoom : createStoredRoom)(code, details);
  return loadRoom(code);
}

/** Returns the credentials to join with, or undefined if the invite form must ask for a name first. */
function resolveStoredRoom(code: string, link?: PrivateLink): StoredRoom | undefined {
  if (link?.kind === "pass") return upsertStoredRoom(code, { pass: link.secret });
  const held = loadRoom(code);
  if (link && link.secret !== held?.token) return { token: link.secret, seenAt: Date.now(), returning: true };
  // Only a quick start against bots needs no name.
  return link || held?.room || held?.name || held?.pass || held?.wish === "deal" || loadName() ? held : undefined;
}

function RoomEntry({ code, link }: { readonly code: string; readonly link?: PrivateLink }): JSX.Element {
  const [held, setHeld] = useState(link?.kind === "broken" || (link && wouldLoseSeat(code, link)));
  const [storedRoom, setVisit] = useState(() => (held ? undefined : resolveStoredRoom(code, link)));
  const createJoinHandler = (chosenLink?: PrivateLink) => (): void => {
    setVisit(resolveStoredRoom(code, chosenLink));
    setHeld(false);
  };
  if (held && link?.kind === "broken") {
    return (
      <MessageScreen
        text={tError("closings.unknownToken")}
        action={<Button onClick={createJoinHandler()}>{t("goToRoom")}</Button>}
      />
    );
  }
  if (held) {
    const choices = (
      <>
        <Button kind="primary" onClick={createJoinHandler()}>
          {t("keepSeat")}
        </Button>
        <Button onClick={createJoinHandler(link)}>{t("useLinkedSeat")}</Button>
      </>
    );
    return <MessageScreen text={t("twoSeats")} action={choices} />;
  }
  if (storedRoom) return <Room code={code} storedRoom={storedRoom} transport={serverTransport} />;
  return <Invite code={code} onEnter={(details) => setVisit(upsertStoredRoom(code, details))} />;
}

export function Page({ params, fragment }: PageProps): JSX.Element {
  // The fragment may hold a seat's credential, which must not be copied along with the URL.
  useLayoutEffect(() => replaceUrl(location.pathname), []);
  const code = parseRoomCode(params.code ?? "");
  return code ? (
    <RoomEntry code={code} link={parsePrivateLink(fragment)} />
  ) : (
    <MessageScreen text={tCommon("noSuchPage")} />
  );
}
