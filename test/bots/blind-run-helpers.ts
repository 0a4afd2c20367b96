import { blindRunBot } from "../../src/bots/blind-run/index.ts";
import { createPosition } from "../engine/blind-run/helpers.ts";

export const decideAction = ({ view, state }, level = "strong") =>
  blindRunBot.decide({ seat: 0, level, options: state.options, view, memory: null });

/** Returns the bot's action as text: `play KH KD`. */
export function formatDecision(input, level) {
  const player = createPosition(input);
  const { type, cards = [] } = decideAction(player, level);
  const faces = player.run.playerState.hand.filter(({ id }) => cards.includes(id)).map(({ card }) => card);
  return [type, ...faces].join(" ");
}

/** Plays the bot's actions until the phase is not in `phases`, and returns their types. Throws on a refusal. */
export function playThrough(player, phases, level) {
  const types = [];
  while (phases.includes(player.view.phase)) {
    const action = decideAction(player, level);
    types.push(action.type);
    player.act(action);
    if (types.length > 80) throw new Error(`Still in ${phases} after 80 actions; the last were ${types.slice(-6)}`);
  }
  return types;
}

export function playShop(input, level = "standard") {
  const player = createPosition({ phase: "shop", ...input });
  playThrough(player, ["shop", "pack"], level);
  return player;
}
