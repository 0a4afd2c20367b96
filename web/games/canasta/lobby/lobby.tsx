import type { CanastaOptions } from "../../../../src/engine/canasta/rules/options.ts";
import type { GameLobby } from "../../../kit/game/contract.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { summarizeOptions } from "./summary.ts";

/** Lazy, because the form validates with the rules module, which the lobby does not otherwise load. */
const OptionsForm = lazy(async () => (await import("./options-form.tsx")).OptionsForm);

export const lobby: GameLobby<CanastaOptions> = {
  OptionsForm,
  summarize: summarizeOptions,
};
