import { RunEditor } from "../../engine/blind-run/rules/effects/run-editor.ts";

/** A faster `RunEditor` for simulations: no trace, no exact decimals and no pool draws. */
export class FastRunEditor extends RunEditor {
  /** The number of items that would have been created. */
  made = 0;

  override get usesExactMult(): boolean {
    return false;
  }

  override createConsumable(): void {
    this.made++;
  }

  override createJoker(): void {
    if (this.countFreeJokerSlots() > 0) this.made++;
  }

  override recordEffect(): void {}
}
