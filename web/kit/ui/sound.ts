import { useEffect } from "preact/hooks";
import { preferences } from "./preferences.ts";
import type { SoundSet, Synth } from "./synth.ts";

let audio: { readonly context: AudioContext; readonly synth: Promise<Synth> } | undefined;

/** Returns the synthesiser, which is loaded only if the `sound` preference is on. */
function openSynth(): Promise<Synth> | undefined {
  if (!preferences.value.sound) return undefined;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, synth: import("./synth.ts").then(({ Synth }) => new Synth(context)) };
  }
  void audio.context.resume();
  return audio.synth;
}

/** Call it on every user gesture, because phones start an `AudioContext` only inside one. */
export function resumeAudio(): void {
  openSynth()?.catch(ignoreAudioError);
}

/** A sound module that fails to load must not interrupt the game. */
function ignoreAudioError(): void {}

interface Sounds<Effect extends string, Tune extends string> {
  /** `pitch` multiplies the frequency of every note. */
  play(effect: Effect, pitch?: number, afterMs?: number): void;
  /** A hook that plays `tune` while the component is mounted, and cross-fades when it changes. */
  useMusic(tune: Tune | undefined): void;
}

/** Defines a game's effects and music. `load` is first called when one of them is played. */
export function defineSounds<Effect extends string, Tune extends string = never>(
  load: () => Promise<{ readonly default: SoundSet<Effect, Tune> }>,
): Sounds<Effect, Tune> {
  function withSet(use: (synth: Synth, set: SoundSet<Effect, Tune>) => void): void {
    const synth = openSynth();
    if (synth) Promise.all([synth, load()]).then(([ready, set]) => use(ready, set.default), ignoreAudioError);
  }
  return {
    play(effect, pitch = 1, afterMs = 0) {
      const { effectsVolume } = preferences.value;
      const due = performance.now() + afterMs;
      if (effectsVolume > 0) withSet((synth, { effects }) => synth.play(effects[effect], effectsVolume, pitch, due));
    },
    useMusic(tune) {
      const { sound, musicVolume } = preferences.value;
      const isAudible = sound && musicVolume > 0;
      useEffect(() => {
        if (isAudible) withSet((synth) => synth.setMusicVolume(musicVolume));
      }, [isAudible, musicVolume]);
      useEffect(() => {
        if (!isAudible || tune === undefined) return;
        const playing = new AbortController();
        withSet((synth, { tunes }) => synth.perform(tunes[tune], playing.signal));
        return () => playing.abort();
      }, [isAudible, tune]);
    },
  };
}

/** The sounds that every game shares. */
export const playSound = defineSounds(() => import("./chimes.ts")).play;
