import { ZZFX } from "zzfx";

const WAVES = ["sine", "triangle", "saw", "tan", "noise", "square"] as const;

/** An instrument. Its envelope (`attack`, `decay` to `level`, `hold`, `release`) is in seconds. */
export interface Voice {
  readonly hz: number;
  readonly wave?: (typeof WAVES)[number];
  readonly attack?: number;
  readonly decay?: number;
  readonly level?: number;
  readonly hold?: number;
  readonly release: number;
  /** The pitch change, in units of 500 Hz per second. */
  readonly slide?: number;
  /** The amount of noise, from 0 to about 1. */
  readonly grit?: number;
  /** Half the cutoff frequency, in hertz. */
  readonly lowPass?: number;
  readonly highPass?: number;
  readonly gain?: number;
}

export interface Note {
  readonly voice: Voice;
  /** Semitones above the voice's own pitch. */
  readonly step?: number;
  /** Seconds after the start of the effect or bar. */
  readonly at?: number;
  readonly gain?: number;
}

/** Music that is generated one bar at a time, without end. */
export interface Tune {
  readonly barSeconds: number;
  bar(index: number): readonly Note[];
}

export interface SoundSet<Effect extends string = string, TuneName extends string = string> {
  readonly effects: Readonly<Record<Effect, readonly Note[]>>;
  readonly tunes: Readonly<Record<TuneName, Tune>>;
}

/** An effect delayed by more than this, while the context awaited a user gesture, is dropped. */
const STALE_MS = 600;
const LOOK_AHEAD_SECONDS = 0.6;
const FADE_SECONDS = 0.4;

// ZzFX opens its own `AudioContext` on import. It is used here only to generate samples.
void ZZFX.audioContext.close();

function renderSamples(voice: Voice): number[] {
  const { hz, wave = "sine", attack = 0, decay = 0, level = 1, hold = 0, release, slide = 0, grit = 0 } = voice;
  const envelope = [attack, hold, release];
  const shape = [WAVES.indexOf(wave), 1, slide, 0, 0, 0, 0, grit, 0, 0, 0];
  const filter = voice.highPass ?? -(voice.lowPass ?? 0);
  return ZZFX.buildSamples(voice.gain ?? 1, 0, hz, ...envelope, ...shape, level, decay, 0, filter);
}

/** Perceived loudness is not linear, so `volume` is squared. */
const getAmplitude = (volume: number): number => volume ** 2;

/** Plays effects and tunes, each at its own volume. */
export class Synth {
  readonly #context: AudioContext;
  readonly #buffers = new WeakMap<Voice, AudioBuffer>();
  readonly #effects: GainNode;
  readonly #music: GainNode;

  constructor(context: AudioContext) {
    this.#context = context;
    // Many notes at once would clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
    limiter.connect(context.destination);
    this.#effects = new GainNode(context);
    this.#music = new GainNode(context, { gain: 0 });
    this.#effects.connect(limiter);
    this.#music.connect(limiter);
  }

  /** `due` is a `performance.now()` timestamp. */
  play(notes: readonly Note[], volume: number, pitch: number, due: number): void {
    void this.#context.resume().then(() => {
      const early = due - performance.now();
      if (early < -STALE_MS) return;
      this.#effects.gain.value = getAmplitude(volume);
      this.#playNotes(notes, this.#effects, this.#context.currentTime + Math.max(early, 0) / 1000, pitch);
    });
  }

  setMusicVolume(volume: number): void {
    this.#music.gain.setTargetAtTime(getAmplitude(volume), this.#context.currentTime, 0.05);
  }

  /** Plays `tune` until `stop` is aborted, and pauses while the tab is hidden. */
  perform(tune: Tune, stop: AbortSignal): void {
    if (stop.aborted) return;
    const context = this.#context;
    const fader = new GainNode(context, { gain: 0 });
    fader.connect(this.#music);
    fader.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    let bar = 0;
    let barStart = 0;
    const timer = setInterval(() => {
      if (document.hidden || context.state !== "running") return;
      if (barStart > context.currentTime + LOOK_AHEAD_SECONDS) return;
      barStart = Math.max(barStart, context.currentTime);
      this.#playNotes(tune.bar(bar++), fader, barStart, 1);
      barStart += tune.barSeconds;
    }, 200);
    stop.addEventListener("abort", () => {
      clearInterval(timer);
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      setTimeout(() => fader.disconnect(), FADE_SECONDS * 6000);
    });
  }

  #playNotes(notes: readonly Note[], output: AudioNode, start: number, pitch: number): void {
    for (const { voice, step = 0, at = 0, gain = 1 } of notes) {
      const playbackRate = pitch * 2 ** (step / 12);
      const source = new AudioBufferSourceNode(this.#context, { buffer: this.#getBuffer(voice), playbackRate });
      source.connect(new GainNode(this.#context, { gain })).connect(output);
      source.start(start + at);
    }
  }

  #getBuffer(voice: Voice): AudioBuffer {
    const cached = this.#buffers.get(voice);
    if (cached) return cached;
    const samples = renderSamples(voice);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
    buffer.getChannelData(0).set(samples);
    this.#buffers.set(voice, buffer);
    return buffer;
  }
}
