import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { CHALLENGE_IDS, PRESET_IDS, VERSUS_FORMATS } from "../../../../src/engine/blind-run/rules/ids.ts";
import {
  type BlindRunOptions,
  type BlindRunOptionsInput,
  MAX_LIVES,
  MAX_SEED_LENGTH,
  type VersusOptions,
} from "../../../../src/engine/blind-run/rules/options.ts";
import { ANTE_CLOCK_MS, DUEL_CLOCK_MS, DUEL_HAND_BONUS_MS } from "../../../../src/engine/blind-run/rules/timers.ts";
import { range } from "../../../../src/engine/lists.ts";
import type { OptionsFormProps } from "../../../kit/game/contract.ts";
import { Choice, Select, Toggle } from "../../../kit/ui/fields.tsx";
import { ChallengePicker } from "../challenges/challenge-picker.tsx";
import { useDiscoveries } from "../collection/use-discoveries.ts";
import { SetupPickers } from "../setup/pickers.tsx";
import { t } from "./locales/index.ts";
import { loadSeed, saveSeed } from "./seed.ts";

type ChangeHandler = (change: BlindRunOptionsInput) => void;

function SeedField({
  seeded,
  changeOptions,
}: {
  readonly seeded: boolean;
  readonly changeOptions: ChangeHandler;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("seed")}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={MAX_SEED_LENGTH}
        placeholder={t("randomSeed")}
        defaultValue={seeded ? loadSeed() : undefined}
        onChange={({ currentTarget }) => {
          const seed = currentTarget.value.trim() || undefined;
          saveSeed(seed);
          changeOptions({ seed });
        }}
      />
      <small>{seeded && !loadSeed() ? t("seedElsewhereHelp") : t("seedHelp")}</small>
    </div>
  );
}

function VersusFields({
  options,
  changeOptions,
}: {
  readonly options: VersusOptions;
  readonly changeOptions: ChangeHandler;
}): JSX.Element {
  const duels = options.format !== "survival";
  return (
    <>
      <Choice
        label={t("format")}
        help={t(`formats.${options.format}.help`)}
        value={options.format}
        choices={VERSUS_FORMATS.map((value) => ({ value, label: t(`formats.${value}.name`) }))}
        onChange={(format) =>
          changeOptions({ format, lives: [format, options.format].includes("survival") ? undefined : options.lives })
        }
      />
      {duels && (
        <Select
          label={t("lives")}
          value={options.lives}
          choices={range(MAX_LIVES).map((index) => ({ value: index + 1, label: t("livesEach", { count: index + 1 }) }))}
          onChange={(lives) => changeOptions({ lives })}
        />
      )}
      <Toggle
        label={t("clocks")}
        help={duels ? t("clocksHelp", { anteClockSeconds: ANTE_CLOCK_MS / 1000 }) : t("survivalClocksHelp")}
        value={options.clocks}
        onChange={(clocks) => changeOptions({ clocks })}
      />
      {duels && (
        <Toggle
          label={t("duelClock")}
          help={t("duelClockHelp", {
            duelClockSeconds: DUEL_CLOCK_MS / 1000,
            duelHandBonusSeconds: DUEL_HAND_BONUS_MS / 1000,
          })}
          value={options.duelClock}
          onChange={(duelClock) => changeOptions({ duelClock })}
        />
      )}
    </>
  );
}

export function OptionsForm({ options, seeded, onChange, onHints }: OptionsFormProps<BlindRunOptions>): JSX.Element {
  const { won } = useDiscoveries();
  const kinds = {
    standard: { name: t("presets.standard.name"), help: t("presets.standard.help") },
    starter: { name: t("presets.starter.name"), help: t("presets.starter.help") },
    challenge: { name: t("challenge.name"), help: t("challenge.help") },
  };
  const kind = options.challenge ? "challenge" : options.preset;
  // Snapshots arrive asynchronously, so a change made in the meantime must still include the seed just typed.
  const typedSeed = useRef(seeded ? loadSeed() : undefined);
  const changeOptions: ChangeHandler = (changed) => {
    const requested: BlindRunOptionsInput = {
      clocks: true,
      duelClock: true,
      ...options,
      seed: typedSeed.current,
      ...changed,
    };
    const { preset, players, deck, stake, challenge, seed, format, lives, clocks, duelClock } = requested;
    typedSeed.current = players === 1 ? seed : undefined;
    const table = { preset, players, ...(preset === "standard" && (challenge ? { challenge } : { deck, stake })) };
    void onChange({ ...table, ...(players === 1 ? { seed } : { format, lives, clocks, duelClock }) });
    if (players !== options.players) onHints(players === 1);
  };
  return (
    <>
      <Choice
        label={t("players")}
        value={options.players}
        choices={([1, 2] as const).map((value) => ({ value, label: t(`playerCounts.${value}`) }))}
        onChange={(players) => changeOptions({ players })}
      />
      <Choice<keyof typeof kinds>
        label={t("preset")}
        help={kinds[kind].help}
        value={kind}
        choices={([...PRESET_IDS, "challenge"] as const).map((value) => ({ value, label: kinds[value].name }))}
        onChange={(value) =>
          changeOptions(
            value === "challenge"
              ? { preset: "standard", challenge: CHALLENGE_IDS[0] }
              : { preset: value, challenge: undefined },
          )
        }
      />
      {options.challenge && (
        <ChallengePicker value={options.challenge} won={won} onChange={(challenge) => changeOptions({ challenge })} />
      )}
      {kind === "standard" && <SetupPickers {...options} won={won} onChange={changeOptions} />}
      {options.players === 1 ? (
        <SeedField seeded={seeded} changeOptions={changeOptions} />
      ) : (
        <VersusFields options={options} changeOptions={changeOptions} />
      )}
    </>
  );
}
