import type { JSX } from "preact";
import { type MinimumBand, OPTION_LIMITS } from "../../../../src/engine/canasta/rules/options.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { t } from "./form-locales/index.ts";
import { NumberField } from "./number-field.tsx";
import styles from "./options-form.module.css";

interface MinimumsFieldProps {
  readonly bands: readonly MinimumBand[];
  readonly onChange: (bands: readonly MinimumBand[]) => string | undefined;
}

const { target, bonus, bands: count } = OPTION_LIMITS;
const NEW_BAND_ABOVE = 2000;

export function MinimumsField({ bands, onChange }: MinimumsFieldProps): JSX.Element {
  const last = bands.at(-1);
  const added = { from: (last?.from ?? 0) + NEW_BAND_ABOVE, points: last?.points ?? 0 };
  return (
    <fieldset class="field">
      <legend>{t("minimums.label")}</legend>
      <small>{t("minimums.help")}</small>
      {bands.map((band, index) => (
        <div key={index} class={styles.band}>
          {band.from === null ? (
            <span>{bands.length > 1 ? t("minimums.lowest") : t("minimums.always")}</span>
          ) : (
            <NumberField
              label={t("minimums.from")}
              value={band.from}
              min={(bands[index - 1]?.from ?? -target.max) + 1}
              max={(bands[index + 1]?.from ?? target.max) - 1}
              onChange={(from) => onChange(bands.with(index, { ...band, from }))}
            />
          )}
          <NumberField
            label={t("minimums.points")}
            value={band.points}
            {...bonus}
            onChange={(points) => onChange(bands.with(index, { ...band, points }))}
          />
          {band.from !== null && (
            <Button
              kind="quiet"
              icon="close"
              label={t("minimums.remove", { from: band.from })}
              onClick={() => onChange(bands.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <Button
        small
        icon="plus"
        disabled={bands.length >= count.max || added.from > target.max}
        onClick={() => onChange([...bands, added])}
      >
        {t("minimums.add")}
      </Button>
    </fieldset>
  );
}

interface RoundMinimumsFieldProps {
  readonly points: readonly number[];
  readonly onChange: (points: readonly number[]) => string | undefined;
}

/** Hand and Foot has one minimum for each round, so the length of `points` is also the number of rounds. */
export function RoundMinimumsField({ points, onChange }: RoundMinimumsFieldProps): JSX.Element {
  const { min, max } = OPTION_LIMITS.roundMinimums;
  return (
    <fieldset class="field">
      <legend>{t("minimums.label")}</legend>
      {points.map((minimum, index) => (
        <NumberField
          key={index}
          label={t("minimums.round", { round: index + 1 })}
          value={minimum}
          {...bonus}
          onChange={(changed) => onChange(points.with(index, changed))}
        />
      ))}
      <div class="row even">
        <Button
          small
          icon="plus"
          disabled={points.length >= max}
          onClick={() => onChange([...points, points.at(-1) ?? 0])}
        >
          {t("minimums.addRound")}
        </Button>
        <Button small icon="close" disabled={points.length <= min} onClick={() => onChange(points.slice(0, -1))}>
          {t("minimums.removeRound")}
        </Button>
      </div>
    </fieldset>
  );
}
