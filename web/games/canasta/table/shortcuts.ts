import type { Turn } from "./use-turn.ts";

/** Runs the command for `key`, if it has one. The rules dialog lists these keys. */
export function runShortcut(key: string, { plan: { step, selected }, moves }: Turn): void {
  const shortcuts: Partial<Record<string, () => void>> = {
    d: () => (step === "play" ? moves.tapPile() : moves.act({ type: "draw" })),
    t: () => step !== "play" && moves.tapPile(),
    m: () => (selected.length > 0 ? moves.stage(selected) : moves.commit()),
    u: () => moves.undo(),
    escape: () => moves.startOver(),
  };
  shortcuts[key.toLowerCase()]?.();
}
