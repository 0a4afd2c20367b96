// A mock room. Real deals are secret and random, so the engine plays a chosen position in this process.
import type { Page } from "@playwright/test";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import type { Game, Seat, Tagged, Viewer } from "../../src/engine/game.ts";

const NAMES = ["Ada", "Bohumil Dlouhojmenný", "Mei", "Dolores"];

export interface StagedMatch<Options, State> {
  readonly options: Options;
  /** Replaced by each move. */
  state: State;
  /** Awaited before each response to the page. */
  readonly beforeResponse?: () => Promise<unknown>;
}

/**
 * Opens `match` in `page` as `seat`, and responds to the page's moves. The returned function plays an action for
 * any seat.
 */
export async function stageMatch<Options extends object, State, Action extends Tagged>(
  page: Page,
  server: string,
  game: Game<Options, State, Action>,
  match: StagedMatch<Options, State>,
  seat: Viewer = 0,
): Promise<(mover: Seat, action: Action) => void> {
  const { code } = await createRoom<string>(server, { game: game.id, options: { ...match.options } });
  const client = await joinRoom<string>({ server, code, name: "Ada" });
  const lobby = client.snapshot;
  client.close();
  let rev = lobby?.rev ?? 0;
  let send = (_frame: string): void => {};

  function sendSnapshot(events: readonly Tagged[], extra: object): void {
    const { state, options } = match;
    const outcome = game.outcome(state);
    const room = {
      ...lobby?.room,
      status: outcome ? "finished" : "playing",
      toAct: game.toAct(state),
      outcome,
      seats: NAMES.slice(0, game.seats(options)).map((name) => ({ name, kind: "human", online: true })),
      timers: game.timers?.(state, []).map(({ ms, ...timer }) => ({ ...timer, remainingMs: ms })),
    };
    const you = { ...lobby?.you, seat, step: ++rev, host: seat === 0 };
    const visibleEvents = events.flatMap((event) => game.viewEvent(event, seat) ?? []);
    send(
      JSON.stringify({
        ...extra,
        type: "snapshot",
        rev,
        you,
        room,
        view: game.view(state, seat),
        events: visibleEvents,
      }),
    );
  }

  function applyActions(mover: Seat, actions: readonly Action[], ack?: string): void {
    const events: Tagged[] = [];
    let { state } = match;
    for (const action of actions) {
      const result = game.apply(state, mover, action);
      if ("error" in result) {
        if (!ack) throw new Error(`${JSON.stringify(action)} was refused: ${result.error.message}`);
        send(JSON.stringify({ type: "refused", id: ack, error: result.error }));
        return;
      }
      state = result.state;
      events.push(...result.events);
    }
    match.state = state;
    sendSnapshot(events, { ack });
  }

  await page.routeWebSocket(new RegExp(`${code}/socket$`), (socket) => {
    send = (frame) => socket.send(frame);
    socket.onMessage(async (text) => {
      if (text === "ping") return socket.send("pong");
      const frame: { type: string; id?: string; action?: Action; actions?: Action[] } = JSON.parse(String(text));
      if (frame.type === "hello") sendSnapshot([], { ...lobby });
      else {
        await match.beforeResponse?.();
        applyActions(seat ?? 0, frame.action ? [frame.action] : (frame.actions ?? []), frame.id);
      }
    });
  });
  await page.goto(`${server}/r/${code}#seat=${client.token}`);
  await page.getByTestId("table").waitFor();
  return (mover, action) => applyActions(mover, [action]);
}
