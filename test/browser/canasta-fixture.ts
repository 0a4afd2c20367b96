// Deals are secret and random, so a test that needs particular cards mocks the socket and runs the engine in process.
import type { Page } from "@playwright/test";
import { joinRoom } from "../../src/client/index.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import type { CanastaState } from "../../src/engine/canasta/state.ts";
import { createTestRoom, expect, openClientSeat, SERVER } from "./helpers.ts";

const NAMES = ["Ada", "Bohumil", "Mei", "Dolores"];

interface FixtureOptions {
  /** The viewer's seat, or `null` for a watcher. */
  seat?: number | null;
  hint?: object;
  /** The seats that bots hold. */
  bots?: number[];
  /** The `roundScored` events of earlier rounds. */
  history?: object[];
}

/** Opens the table at `start`. Returns the actions that the page sends, and `act` to move for the other seats. */
export async function openPosition(
  page: Page,
  start: CanastaState,
  { seat = 0, hint, bots = [], ...fixtureOptions }: FixtureOptions = {},
) {
  const { options } = start;
  const client = await joinRoom({ server: SERVER, code: await createTestRoom("canasta", options), name: "Ada" });
  const lobby = client.snapshot;
  client.close();
  const sent: object[] = [];
  const frames: object[][] = [];
  let pendingResponse: Promise<object | undefined> = Promise.resolve(undefined);
  const history = [...(fixtureOptions.history ?? [])];
  let state = start;
  let rev = 100;
  let sendSnapshot = (_events: readonly object[], _extra: object) => {};

  const act = (mover: number, actions, ack?: string) => {
    const events = [actions].flat().flatMap((action) => {
      const result = canasta.apply(state, mover, action);
      if ("error" in result) throw new Error(`${JSON.stringify(action)} was refused: ${result.error.message}`);
      state = result.state;
      return result.events;
    });
    rev++;
    history.push(...events.filter((event) => event.type === "roundScored"));
    sendSnapshot(
      events.map((event) => canasta.viewEvent(event, seat)),
      { ack },
    );
  };

  await page.routeWebSocket(/\/socket$/, (socket) => {
    sendSnapshot = (events, extra) => {
      const seats = NAMES.slice(0, options.players).map((name, index) =>
        bots.includes(index)
          ? { name: `Bot ${index + 1}`, kind: "bot", level: "standard", online: true }
          : { name, kind: "human", online: true },
      );
      const { outcome } = state;
      const room = {
        ...lobby?.room,
        status: outcome ? "finished" : "playing",
        toAct: canasta.toAct(state),
        outcome,
        seats,
      };
      const you = { ...lobby?.you, seat, step: rev };
      socket.send(
        JSON.stringify({
          ...lobby,
          type: "snapshot",
          rev,
          you,
          room,
          view: canasta.view(state, seat),
          events,
          history,
          ...extra,
        }),
      );
    };
    socket.onMessage((text) => {
      if (text === "ping") return socket.send("pong");
      const frame = JSON.parse(String(text));
      if (frame.type !== "act") return sendSnapshot([], { ack: frame.id, hint: frame.id && hint });
      const actions = frame.actions ?? [frame.action];
      frames.push(actions);
      sent.push(...actions);
      void pendingResponse.then((refusal) =>
        refusal
          ? socket.send(JSON.stringify({ type: "refused", id: frame.id, error: refusal }))
          : act(seat ?? 0, actions, frame.id),
      );
    });
  });
  await openClientSeat(page, client);
  await expect(page.getByRole("button", { name: /^Stock, / })).toBeVisible();
  /** Delays responses until the returned function is called, with a refusal or with `undefined` to accept. */
  const delayResponses = () => {
    const { promise, resolve } = Promise.withResolvers<object | undefined>();
    pendingResponse = promise;
    return resolve;
  };
  return { sent, frames, act, delayResponses, state: () => state };
}
