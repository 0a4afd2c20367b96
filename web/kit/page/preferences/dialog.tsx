import type { JSX } from "preact";
import { Card } from "../../cards/card.tsx";
import { LANGUAGE_NAMES, language } from "../../i18n/language.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice, Slider, Toggle } from "../../ui/fields.tsx";
import { preferences, SIZES, SPEEDS, setPreferences } from "../../ui/preferences.ts";
import { playSound, resumeAudio } from "../../ui/sound.ts";
import { t as tCommon } from "../locales/index.ts";
import { switchLanguage } from "../switch-language.ts";
import styles from "./dialog.module.css";
import { t } from "./locales/index.ts";

function setSound(sound: boolean): void {
  setPreferences({ sound });
  resumeAudio();
  playSound("turn");
}

function setEffectsVolume(effectsVolume: number): void {
  setPreferences({ effectsVolume });
  playSound("turn");
}

export function PreferencesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { fourColours, jumbo, size, sound, speed, effectsVolume, musicVolume } = preferences.value;
  return (
    <Dialog title={tCommon("preferences")} onClose={onClose}>
      <div class="stack">
        <Choice
          label={t("language")}
          value={language.value}
          choices={Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label }))}
          onChange={switchLanguage}
        />
        <Choice
          label={t("speed")}
          value={speed}
          choices={SPEEDS.map((value) => ({ value, label: t(`speeds.${value}`) }))}
          onChange={(value) => setPreferences({ speed: value })}
        />
        <Choice
          label={t("size")}
          value={size}
          choices={SIZES.map((value) => ({ value, label: `${value * 100}%` }))}
          onChange={(value) => setPreferences({ size: value })}
        />
        <Toggle label={t("sound")} help={t("soundHelp")} value={sound} onChange={setSound} />
        {sound && (
          <div>
            <Slider label={t("effectsVolume")} value={effectsVolume} onChange={setEffectsVolume} />
            <Slider
              label={t("musicVolume")}
              value={musicVolume}
              onChange={(value) => setPreferences({ musicVolume: value })}
            />
          </div>
        )}
        <Toggle
          label={t("fourColours")}
          value={fourColours}
          onChange={(value) => setPreferences({ fourColours: value })}
        />
        <Toggle label={t("jumbo")} value={jumbo} onChange={(value) => setPreferences({ jumbo: value })} />
        <div class={styles.cardSamples} data-testid="card-samples">
          {(["AS", "KH", "QD", "JC"] as const).map((face) => (
            <Card key={face} face={face} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
