import "../tokens.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { DECK_IDS, type DeckId, STAKE_IDS, type StakeId } from "../../../../src/engine/blind-run/rules/index.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { getWinKey } from "../collection/discoveries.ts";
import { ItemArt } from "../items/index.ts";
import { getDeckText, getStakeText } from "../items/setups.ts";
import { t } from "../lobby/locales/index.ts";
import styles from "./pickers.module.css";

interface PickerProps<Id> {
  readonly label: string;
  readonly ids: readonly Id[];
  readonly value: Id;
  readonly columnCount: number;
  picture(id: Id): ComponentChildren;
  text(id: Id): { readonly name: string; readonly description: string };
  won(id: Id): boolean;
  onChange(id: Id): void;
}

/** A radio group of images, followed by the description of the selected option. */
export function Picker<Id extends string>({
  label,
  ids,
  value,
  columnCount,
  picture,
  text,
  won,
  onChange,
}: PickerProps<Id>): JSX.Element {
  const group = useId();
  const { name, description } = text(value);
  return (
    <fieldset class={joinClasses("field", styles.picker)}>
      <legend>{label}</legend>
      <div style={{ "--column-count": columnCount }}>
        {ids.map((id) => (
          <label key={id} title={text(id).name}>
            <input
              type="radio"
              name={group}
              checked={id === value}
              aria-label={won(id) ? t("line", { name: text(id).name, text: t("won") }) : text(id).name}
              aria-describedby={id === value ? group : undefined}
              onChange={() => onChange(id)}
            />
            {picture(id)}
            {won(id) && <Icon name="crown" />}
          </label>
        ))}
      </div>
      <p id={group}>
        <b>{name}</b> {description}
      </p>
    </fieldset>
  );
}

export interface Setup {
  readonly deck: DeckId;
  readonly stake: StakeId;
}

interface SetupPickersProps extends Setup {
  readonly won: ReadonlySet<string>;
  onChange(change: Partial<Setup>): void;
}

export function SetupPickers({ deck, stake, won, onChange }: SetupPickersProps): JSX.Element {
  return (
    <>
      <Picker
        label={t("deck")}
        ids={DECK_IDS}
        value={deck}
        columnCount={5}
        picture={(id) => <ItemArt item={{ kind: "deck", id }} />}
        text={getDeckText}
        won={(id) => STAKE_IDS.some((each) => won.has(getWinKey(id, each)))}
        onChange={(id) => onChange({ deck: id })}
      />
      <Picker
        label={t("stake")}
        ids={STAKE_IDS}
        value={stake}
        columnCount={8}
        picture={(id) => <ItemArt item={{ kind: "stake", id }} />}
        text={getStakeText}
        won={(id) => won.has(getWinKey(deck, id))}
        onChange={(id) => onChange({ stake: id })}
      />
    </>
  );
}
