import type { HandType } from "../../../poker/hands.ts";
import { BOSS_MULTIPLIER, type Rules } from "../base-rules.ts";
import { toPlayingCard } from "../cards.ts";
import { BOSSES } from "../catalogue/bosses.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import { getExtraSlots, getSealDefinition } from "../catalogue/modifiers.ts";
import { PLANETS } from "../catalogue/planets.ts";
import { TAGS } from "../catalogue/tags.ts";
import type { HandClassification, RunContext } from "../context.ts";
import { getHandLevel, getPlayCount } from "../hand-records.ts";
import { type ConsumableId, type ConsumableKind, type Edition, PLANET_IDS, type Rarity } from "../ids.ts";
import type { Card, Consumable, Joker, PieceId, PlayingCard, Tag } from "../pieces.ts";
import { hasFix } from "../revisions.ts";
import { computeRules, getActiveBoss } from "./active-rules.ts";
import { createCardCause, EventRecorder } from "./event-recorder.ts";
import { classifyCards, PlayedHand } from "./played-hand.ts";
import { createRandomJoker, pickRandomConsumable } from "./pools.ts";
import { getSellPrice } from "./prices.ts";

function removeItem<Item>(items: Item[], item: Item): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/**
 * Applies item effects to a run during one action. It mutates the run, so pass a copy. Each change is recorded in the
 * trace while a hand is being scored, and as an event otherwise.
 */
export class RunEditor extends EventRecorder implements RunContext {
  refresh(): void {
    const { run } = this;
    const before = this.rules;
    this.recompute();
    if (run.phase !== "playing") return;
    // Accounts for `discardsUsed`, so removing and regaining a joker yields no extra discards.
    const { discardsUsed, noDiscards } = run.blindState;
    const countUnusedDiscards = ({ discards }: Rules): number =>
      noDiscards ? 0 : Math.max(0, discards - discardsUsed);
    run.playerState.discardsLeft = Math.max(
      0,
      run.playerState.discardsLeft + countUnusedDiscards(this.rules) - countUnusedDiscards(before),
    );
    if (this.rules.bossesOff) this.withBoss(() => this.disableBoss());
  }

  /** Tests `card` without its `debuffed` flag; otherwise a debuffed wild card would match only its printed suit. */
  bossDebuffs(card: PlayingCard): true | undefined {
    return this.withBoss((boss) => boss.debuffs?.(toPlayingCard(card), this.rules)) || undefined;
  }

  allocateId(): PieceId {
    return this.run.nextId++;
  }

  classifyCards(cards: readonly Card[]): HandClassification {
    return classifyCards(cards, this.rules);
  }

  addMoney(amount: number): void {
    if (amount === 0) return;
    this.run.money += amount;
    this.run.tally.moneyEarned += Math.max(0, amount);
    this.recordEffect({ kind: "money", amount });
  }

  levelUp(hand: HandType, levels: number): void {
    const { hands } = this.run;
    const level = getHandLevel(hands, hand) + levels;
    hands[hand] = { level, plays: getPlayCount(hands, hand) };
    this.recordEffect({ kind: "level", hand, level });
  }

  changeHandSize(amount: number): void {
    this.run.handSizeChange += amount;
    this.refresh();
    this.recordEffect({ kind: "handSize", amount });
  }

  gainTag(tag: Tag): void {
    const { run } = this;
    const doubling = TAGS[tag.tag].doubles ? [] : run.tags.filter((held) => TAGS[held.tag].doubles);
    run.tags = run.tags.filter((held) => !doubling.includes(held));
    for (let copies = 0; copies <= doubling.length; copies++) {
      run.tags.push({ ...tag });
      this.recordEffect({ kind: "tag", tag });
    }
  }

  getDeck(): PlayingCard[] {
    const { hand, drawPile, spent } = this.run.playerState;
    // A run rebuilt from a view holds each face-down card twice: as a placeholder and among the unseen cards.
    return [...drawPile, ...hand, ...spent].filter((card) => !("standIn" in card));
  }

  addCard(card: PlayingCard, to: "hand" | "deck"): void {
    const { hand, drawPile } = this.run.playerState;
    const { played: _, ...fresh } = toPlayingCard(card);
    const id = this.allocateId();
    if (to === "hand") hand.push({ id, ...fresh, debuffed: this.bossDebuffs(fresh) });
    else drawPile.push(fresh);
    this.recordEffect({ kind: "made", item: { kind: "card", id, ...fresh } });
    this.forEachJoker((hooks, self) => hooks.cardAdded?.(this, self));
  }

  /** Turns `card` face up, because the change to `unseen` would reveal it anyway. */
  changeCard(card: Card, change: Partial<PlayingCard>): void {
    Object.assign(card, change);
    card.faceDown = undefined;
    this.recordEffect({ kind: "cardChanged", card: { ...card } });
  }

  destroyCard(card: Card): void {
    const { hand, spent } = this.run.playerState;
    if (!removeItem(hand, card) && !removeItem(spent, card)) return;
    this.recordEffect({ kind: "cardDestroyed", card: { ...card, faceDown: undefined } });
    this.forEachJoker((hooks, self) => hooks.cardDestroyed?.(this, self, card));
  }

  spend(card: Card): void {
    const { hand, spent } = this.run.playerState;
    removeItem(hand, card);
    card.faceDown = undefined;
    spent.push(card);
  }

  runDiscardHooks(cards: readonly Card[], by: "player" | "boss"): void {
    const live = cards.filter((card) => !card.debuffed);
    const discard = { play: new PlayedHand(this, cards), live, isFirst: this.run.blindState.discardsUsed === 0, by };
    for (const card of live)
      this.withCause(createCardCause(card, "seal"), () => getSealDefinition(card)?.discarded?.(this));
    this.forEachJoker((hooks, self) => hooks.discard?.(this, self, discard));
  }

  countFreeJokerSlots(): number {
    return this.rules.jokerSlots - this.run.jokers.length;
  }

  countFreeConsumableSlots(): number {
    return this.rules.consumableSlots - this.run.consumables.length;
  }

  getRarity(joker: Joker): Rarity {
    return getJokerDefinition(joker).rarity;
  }

  getSellPrice(item: Joker | Consumable): number {
    return getSellPrice(item, this.rules);
  }

  /** Rounds `value` to hundredths, to avoid accumulating floating-point error. */
  setValue(self: Joker, value: number): void {
    const rounded = Math.round(value * 100) / 100;
    if (rounded === self.value) return;
    self.value = rounded;
    this.recordEffect({ kind: "stored", value: rounded });
  }

  increaseValue(self: Joker, gain: number): void {
    this.setValue(self, (self.value ?? 0) + gain);
  }

  addJoker(joker: Joker): void {
    this.run.jokers.push(joker);
    this.refresh();
  }

  #gainJoker(joker: Joker): void {
    this.recordEffect({ kind: "made", item: { kind: "joker", ...joker } });
    this.addJoker(joker);
  }

  createJoker(rarity?: Rarity): void {
    if (this.countFreeJokerSlots() > 0) this.#gainJoker(createRandomJoker(this, this.cause.purpose, rarity));
  }

  /** The clone keeps stored values and stickers, but not an edition that adds a slot. */
  cloneJoker(original: Joker): void {
    if (this.countFreeJokerSlots() <= 0) return;
    const { faceDown: _, ...clone } = { ...original, id: this.allocateId() };
    if (getExtraSlots(clone) > 0) clone.edition = undefined;
    if (clone.perishable !== 0) clone.debuffed = undefined;
    this.#gainJoker(clone);
  }

  setEdition(joker: Joker, edition: Edition): void {
    joker.edition = edition;
    joker.faceDown = undefined;
    this.refresh();
    this.recordEffect({ kind: "jokerEdition", id: joker.id, edition });
  }

  removeJoker(joker: Joker): void {
    removeItem(this.run.jokers, joker);
    this.refresh();
  }

  destroyJoker(joker: Joker): void {
    const { source } = this.cause;
    const diesOut = getJokerDefinition(joker).diesOut && source.kind === "joker" && source.id === joker.id;
    if (diesOut && !this.run.extinct.includes(joker.joker)) this.run.extinct.push(joker.joker);
    this.removeJoker(joker);
    this.recordEffect({ kind: "jokerGone", id: joker.id, joker: joker.joker });
  }

  addConsumable(consumable: Consumable): void {
    this.run.consumables.push(consumable);
    this.refresh();
  }

  removeConsumable(consumable: Consumable): void {
    removeItem(this.run.consumables, consumable);
    this.refresh();
  }

  gainConsumable(input: Omit<Consumable, "id">): void {
    if (this.countFreeConsumableSlots() + getExtraSlots(input) <= 0) return;
    const consumable = { ...input, id: this.allocateId() };
    this.addConsumable(consumable);
    this.recordEffect({ kind: "made", item: { kind: "consumable", ...consumable } });
  }

  createConsumable(kind: ConsumableKind): void {
    if (this.countFreeConsumableSlots() <= 0) return;
    this.gainConsumable({ consumable: pickRandomConsumable(this, this.cause.purpose, kind) });
  }

  getPlanet(hand: HandType | undefined): ConsumableId | undefined {
    return PLANET_IDS.find((planet) => PLANETS[planet].hand === hand);
  }

  /** Turns all cards and jokers face up, and clears the boss's joker debuffs and `lockedCard`. */
  clearBossMarks(): void {
    const { playerState, jokers, blindState } = this.run;
    for (const piece of [...playerState.hand, ...jokers]) piece.faceDown = undefined;
    for (const joker of jokers) if (joker.perishable !== 0) joker.debuffed = undefined;
    blindState.lockedCard = undefined;
  }

  disableBoss(): void {
    const { blindState, playerState } = this.run;
    if (!blindState.boss || !getActiveBoss(this.run)) return;
    const { multiplier } = BOSSES[blindState.boss];
    this.clearBossMarks();
    // `playsLeft` did not change when a joker was debuffed, so the baseline must include the restored jokers.
    const { plays } = hasFix(this.run, "bossOffRestoresOwnPlays") ? computeRules(this.run) : this.rules;
    blindState.bossOff = true;
    if (multiplier > BOSS_MULTIPLIER) {
      blindState.targetScore = Math.floor((blindState.targetScore / multiplier) * BOSS_MULTIPLIER);
    }
    this.refresh();
    playerState.playsLeft += this.rules.plays - plays;
    this.recordEffect({ kind: "bossOff" });
  }
}
