import type { Action, Event, Options, View } from "../../../src/engine/high-card/rules/index.ts";
import { Card } from "../../kit/cards/card.tsx";
import { getCardName } from "../../kit/cards/names.ts";
import type { GameLobby, GameRules, GameTable } from "../../kit/game/contract.ts";

// Its messages are English only, to keep the example short. docs/page.md shows how to translate them.

export const lobby: GameLobby<Options> = {
  OptionsForm: ({ options, onChange }) => (
    <label>
      Tricks{" "}
      <input
        type="number"
        min={1}
        max={13}
        value={options.tricks}
        onChange={(event) => onChange({ tricks: event.currentTarget.valueAsNumber })}
      />
    </label>
  ),
  summarize: ({ tricks }) => [`${tricks} tricks`],
};

export const rules: GameRules<Options> = {
  Rules: () => <p>The higher rank takes the trick, and the lead wins a tie. Take the most tricks to win.</p>,
};

export const table: GameTable<Options, Action, View, Event> = {
  Table: ({ view, seat, toAct, pending, behind, readOnly, send }) => {
    const canPlay = seat !== null && toAct.includes(seat) && !pending && !behind && !readOnly;
    return (
      <div class="stack" style={{ "--card-width": "4rem", padding: "1rem" }}>
        <p>Tricks: {view.taken.join(" to ")}</p>
        <div class="row">
          {view.hand.map((card) => (
            <button key={card} type="button" disabled={!canPlay} onClick={() => send({ type: "play", card })}>
              <Card face={card} />
            </button>
          ))}
        </div>
        {view.led && <Card face={view.led} />}
      </div>
    );
  },
  showMs: () => 600,
  describe: (event, { seats }) =>
    `${seats[event.seat]?.name} ${event.type === "played" ? `played the ${getCardName(event.card)}` : "took the trick"}.`,
  Summary: ({ view }) => <p>Tricks: {view.taken.join(" to ")}</p>,
  refusalText: () => undefined,
};
