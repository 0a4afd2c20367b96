import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type CanastaAction,
  type CanastaView,
  getAutomaticThreeAction,
} from "../../../../src/engine/canasta/rules/index.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { type Controls, getControls, highlightControl } from "./controls.ts";
import type { Draft, HeldCard } from "./draft.ts";
import { getGuidance, getPlayedCards } from "./guide.ts";
import { Moves, type PendingConfirmation, stageAction } from "./moves.ts";
import { type PartialPrediction, predictPartially } from "./partial-prediction.ts";
import { buildPlan, getAdvice, type Plan } from "./plan.ts";
import { describeHint, getPrompt, type Prompt } from "./prompt.ts";
import type { CanastaTableProps } from "./types.ts";
import { type EditDraft, useDraft } from "./use-draft.ts";

export interface Turn {
  readonly plan: Plan;
  readonly moves: Moves;
  readonly edit: EditDraft;
  readonly busy: boolean;
  readonly prediction: PartialPrediction;
  readonly controls: Controls;
  readonly prompt: Prompt;
  /** The cards that a lesson asks for, or that a review recommends. */
  readonly pointed: readonly HeldCard[];
  readonly confirmation: PendingConfirmation | undefined;
  dismissConfirmation(): void;
}

/** Lays out Modern American's threes automatically. It tries once for each view, so a refusal is not repeated. */
function useAutomaticThrees({ view, options, send }: CanastaTableProps, ready: boolean): void {
  const tried = useRef<CanastaView>(undefined);
  useEffect(() => {
    const action = ready && tried.current !== view && getAutomaticThreeAction(view, options);
    if (!action) return;
    tried.current = view;
    void send(action);
  }, [view, ready]);
}

/** Returns the state of the viewer's turn: the draft's plan, the commands, the controls and the prompt. */
export function useTurn(table: CanastaTableProps, paused: boolean): Turn {
  const { view, options, hint, readOnly, lessonMove } = table;
  const [draft, edit] = useDraft(view, !readOnly && view.seat !== null && lessonMove === undefined);
  const live = !readOnly && !paused;
  const advice = useMemo(() => getAdvice(view, options, live), [view, options, live]);
  const plan = buildPlan(view, options, draft, advice);
  const busy = table.pending || table.behind || paused;
  useAutomaticThrees(table, plan.step !== "wait" && !busy);

  // A pending confirmation expires when `draft.moment` changes, as when a timeout plays the turn.
  const [pendingConfirmation, setPendingConfirmation] = useState<PendingConfirmation & { readonly moment: string }>();
  const [pendingAction, setPendingAction] = useState<{ readonly action?: CanastaAction; readonly moment: string }>();
  const sendActions = async (actions: readonly CanastaAction[]): Promise<void> => {
    setPendingAction({ action: actions.at(-1), moment: draft.moment });
    await table.send(actions);
    setPendingAction(undefined);
  };
  const moves = new Moves({
    plan,
    busy,
    edit,
    send: sendActions,
    confirmation: (confirmation) => setPendingConfirmation({ ...confirmation, moment: draft.moment }),
    notify: showToast,
  });

  // A hint is staged like the player's own move, and stays in the prompt until the draft changes.
  const [hinted, setHinted] = useState<Draft>();
  useLayoutEffect(() => {
    if (!hint || plan.step === "wait") return;
    const arranged = stageAction(plan, hint);
    edit(() => arranged);
    setHinted(arranged);
  }, [hint]);

  const controls = getControls(plan, moves);
  const turn = {
    plan,
    moves,
    edit,
    busy,
    prediction: predictPartially(pendingAction?.moment === draft.moment ? pendingAction.action : undefined, plan),
    pointed: readOnly && hint ? getPlayedCards(hint, plan) : [],
    confirmation: pendingConfirmation?.moment === draft.moment ? pendingConfirmation : undefined,
    dismissConfirmation: () => setPendingConfirmation(undefined),
  };
  if (lessonMove && plan.step !== "wait") {
    const { text, ...guidance } = getGuidance(lessonMove, plan, controls);
    return { ...turn, ...guidance, prompt: { text } };
  }
  if (hint && hinted === draft)
    return { ...turn, controls: highlightControl(hint, controls), prompt: { text: describeHint(hint) } };
  return { ...turn, controls, prompt: getPrompt(table, plan) };
}
