import type { BlindRunView, DeckId, StakeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { loadStored, saveStored } from "../../../kit/ui/storage.ts";
import type { Item } from "../items/item.ts";

const STORAGE_KEY = "blind-run:finds";

/** The keys of what the player has encountered and won with. Both lists are sets, so recording a view is idempotent. */
export interface Discoveries {
  readonly found: readonly string[];
  /** Owned or used in a run that was won. For a boss: beaten. */
  readonly won: readonly string[];
}

export const getDiscoveryKey = ({
  kind,
  id,
}: {
  readonly kind: Item["kind"] | "challenge";
  readonly id: string;
}): string => `${kind} ${id}`;
export const getWinKey = (deck: DeckId, stake: StakeId): string => `${deck} at ${stake}`;

export function loadDiscoveries(): Discoveries {
  return { found: [], won: [], ...loadStored<Partial<Discoveries>>(STORAGE_KEY) };
}

const toKeys = (kind: Item["kind"], ids: readonly (string | null | undefined)[]): string[] =>
  ids.flatMap((id) => (id ? getDiscoveryKey({ kind, id }) : []));

export function extractDiscoveries({ run, phase, blindState, versus, over }: BlindRunView): Discoveries {
  if (run?.preset !== "standard") return { found: [], won: [] };
  const offered = [...(run.shop?.wares ?? []), ...(run.pack?.items ?? [])];
  const build = [
    ...toKeys(
      "joker",
      run.jokers.map(({ joker }) => joker),
    ),
    ...toKeys("consumable", Object.keys(run.tally.used)),
    ...toKeys("voucher", run.vouchers),
  ];
  const found = [
    ...build,
    ...toKeys("deck", [run.deck]),
    ...toKeys(
      "joker",
      offered.map((ware) => (ware.kind === "joker" ? ware.joker : null)),
    ),
    ...toKeys(
      "consumable",
      [...offered, ...run.consumables].map((ware) => ("consumable" in ware ? ware.consumable : null)),
    ),
    ...toKeys(
      "voucher",
      offered.map((ware) => (ware.kind === "voucher" ? ware.voucher : null)),
    ),
    ...toKeys(
      "boss",
      run.blinds.map(({ boss }) => boss),
    ),
    ...toKeys(
      "tag",
      [...run.tags, ...run.blinds.map(({ tag }) => tag)].map((tag) => tag?.tag),
    ),
  ];
  const beaten = run.cashOut?.result === "beaten";
  const setup = run.challenge
    ? [getDiscoveryKey({ kind: "challenge", id: run.challenge })]
    : [...toKeys("deck", [run.deck]), getWinKey(run.deck, run.stake)];
  // Only in the `won` phase: an item that is bought later, in endless play, did not win the run.
  const winning = phase === "won" && !versus && !over ? [...build, ...setup] : [];
  return { found, won: [...toKeys("boss", [beaten ? blindState.boss : null]), ...winning] };
}

export function mergeDiscoveries(left: Discoveries, right: Discoveries): Discoveries {
  return { found: [...new Set([...left.found, ...right.found])], won: [...new Set([...left.won, ...right.won])] };
}

export function recordDiscoveries(view: BlindRunView): void {
  const before = loadDiscoveries();
  const after = mergeDiscoveries(before, extractDiscoveries(view));
  if (after.found.length + after.won.length > before.found.length + before.won.length) saveStored(STORAGE_KEY, after);
}
