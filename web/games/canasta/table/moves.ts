import {
  buildGroups,
  type CanastaAction,
  type CanastaRefusal,
  checkAction,
  getOwnSide,
  type MeldId,
  type Slip,
  slipsOf,
  whyNoTake,
} from "../../../../src/engine/canasta/rules/index.ts";
import { type Draft, getFaces, type HeldCard, resetDraft, selectOnly, stageGroups, unstageCards } from "./draft.ts";
import { t } from "./locales/index.ts";
import {
  findTakeAction,
  getFittingCards,
  getViewAfterStaged,
  type Plan,
  planAddition,
  validateDiscard,
} from "./plan.ts";
import { describeUnassignedWilds } from "./prompt.ts";
import { getRefusalMessage } from "./refusal-text.ts";

/** A legal move that is probably a mistake, and awaits confirmation. */
export interface PendingConfirmation {
  readonly slips: readonly [Slip, ...Slip[]];
  onConfirm(): void;
}

interface MoveDependencies {
  readonly plan: Plan;
  /** True while a move is pending or later steps are queued. */
  readonly busy: boolean;
  edit(change: (draft: Draft) => Draft): void;
  /** Sends `actions` atomically. */
  send(actions: readonly CanastaAction[]): void;
  confirmation(confirmation: PendingConfirmation): void;
  notify(text: string, kind?: "problem"): void;
}

/** Dragging stages one card at a time, so these refusals do not prevent staging. */
const INCOMPLETE_MELD_CODES = ["meld-too-short", "next-meld-short", "pair-needed", "pile-frozen", "top-card-unused"];

/** Returns the plan's draft with `action` staged, ready to be confirmed or changed. */
export function stageAction({ draft, view }: Plan, action: CanastaAction): Draft {
  const blank = resetDraft(draft);
  if (action.type === "discard") {
    return selectOnly(blank, blank.cards.filter(({ card }) => card === action.card).slice(0, 1));
  }
  if (!("melds" in action)) return blank;
  return { ...stageGroups(blank, action.melds, getOwnSide(view).melds.length), taking: action.type === "takePile" };
}

/** The commands behind taps, drops and keys. An illegal move is explained to the player and never sent. */
export class Moves {
  readonly #dependencies: MoveDependencies;

  constructor(dependencies: MoveDependencies) {
    this.#dependencies = dependencies;
  }

  act(action: CanastaAction): void {
    const { plan, busy } = this.#dependencies;
    const refusal = checkAction(plan.view, plan.options, action);
    if (busy) return;
    if (refusal) this.explain(refusal);
    else this.#submit([action], slipsOf(plan.view, plan.options, action));
  }

  explain(refusal: CanastaRefusal): void {
    this.showReason(getRefusalMessage(refusal));
  }

  showReason(reason: string): void {
    this.#dependencies.notify(reason, "problem");
  }

  propose(action: CanastaAction): void {
    this.#edit(() => stageAction(this.#dependencies.plan, action));
  }

  startOver(): void {
    this.#edit(resetDraft);
  }

  /** Clears the selection and the staged cards, or if there are none, takes back the last meld. */
  undo(): void {
    const { move, selected } = this.#dependencies.plan;
    if (move || selected.length > 0) this.startOver();
    else this.act({ type: "takeBack" });
  }

  commit(): void {
    const { move } = this.#dependencies.plan;
    if (move) this.act(move);
  }

  tapPile(): void {
    const { step, selected } = this.#dependencies.plan;
    const [only] = selected;
    if (step === "take") this.commit();
    else if (step !== "play") this.#beginTake(selected);
    else if (only && selected.length === 1) this.discard(only);
    else this.#dependencies.notify(t("prompt.chooseDiscard"));
  }

  /**
   * Stages the selection on meld `id`. With no selection, unstages that meld's cards, or stages the cards that fit it.
   */
  tapMeld(id: MeldId): void {
    const { plan } = this.#dependencies;
    const { selected, melds } = plan;
    const staged = melds[id]?.staged.filter((source) => source !== "pile") ?? [];
    if (selected.length > 0) this.stage(selected, id);
    else if (staged.length > 0) this.#edit((draft) => unstageCards(draft, staged));
    else this.stage(getFittingCards(plan, id), id);
  }

  stage(cards: readonly HeldCard[], target?: MeldId): void {
    const { plan, notify } = this.#dependencies;
    const { step, view, options } = plan;
    const early = step !== "play" && step !== "take" && checkAction(view, options, { type: "meld", melds: [] });
    const addition = planAddition(plan, cards, target);
    const refusal = early || addition?.meldError;
    if (refusal && !INCOMPLETE_MELD_CODES.includes(refusal.code)) this.explain(refusal);
    else if (!addition) notify(describeUnassignedWilds(plan, cards));
    else this.#edit((draft) => stageGroups(selectOnly(draft, cards), addition.groups, getOwnSide(view).melds.length));
  }

  dropOnPile(held: HeldCard): void {
    const { step, selected } = this.#dependencies.plan;
    if (step === "draw") this.#beginTake(held.selected ? selected : [held]);
    else if (step === "take") this.stage([held]);
    else this.discard(held);
  }

  /** Discards `held`, and lays the staged melds in the same frame. */
  discard(held: HeldCard): void {
    const { plan, busy } = this.#dependencies;
    const { view, options, move } = plan;
    const action = { type: "discard", card: held.card } as const;
    const refusal = validateDiscard(plan, held);
    if (busy) return;
    this.#edit((draft) => selectOnly(draft, [held]));
    if (refusal) this.explain(refusal);
    else {
      const slips = slipsOf(getViewAfterStaged(plan) ?? view, options, action);
      this.#submit(move ? [move, action] : [action], move ? [...slipsOf(view, options, move), ...slips] : slips);
    }
  }

  #submit(actions: readonly CanastaAction[], [slip, ...more]: readonly Slip[]): void {
    const { send, confirmation } = this.#dependencies;
    if (slip) confirmation({ slips: [slip, ...more], onConfirm: () => send(actions) });
    else send(actions);
  }

  /** Stages a take with the `chosen` cards if they fit, and otherwise with the advised ones. */
  #beginTake(chosen: readonly HeldCard[]): void {
    const { view, options, advice } = this.#dependencies.plan;
    const take = findTakeAction(advice);
    const refusal = take ? undefined : whyNoTake(view, options);
    const own = chosen.length > 0 && buildGroups(view, options, getFaces(chosen), { taking: true });
    if (refusal) this.explain(refusal);
    else if (own) this.propose({ type: "takePile", melds: own });
    else if (take) {
      if (chosen.length > 0) this.#dependencies.notify(t("prompt.otherCardsTake"));
      this.propose(take);
    }
  }

  #edit(change: (draft: Draft) => Draft): void {
    if (!this.#dependencies.busy) this.#dependencies.edit(change);
  }
}
