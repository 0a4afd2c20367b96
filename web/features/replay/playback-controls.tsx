import type { JSX } from "preact";
import { Button } from "../../kit/ui/button.tsx";
import { t } from "./locales/index.ts";
import styles from "./replay.module.css";
import type { Playhead } from "./use-playhead.ts";

interface PlaybackControlsProps {
  readonly playhead: Playhead;
  readonly length: number;
  /** Names the player of the current move. */
  readonly caption: string;
}

export function PlaybackControls({ playhead, length, caption }: PlaybackControlsProps): JSX.Element {
  const { index, playing } = playhead;
  return (
    <footer class={styles.playbackControls} data-testid="playback-controls">
      <p>{caption}</p>
      <Button
        kind="quiet"
        icon="back"
        repeatable
        label={t("stepBack")}
        disabled={index === 0}
        onClick={() => playhead.step(-1)}
      />
      <Button
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? t("pause") : t("play")}
        onClick={playhead.toggle}
      />
      <Button
        kind="quiet"
        icon="next"
        repeatable
        label={t("stepForward")}
        disabled={index === length - 1}
        onClick={() => playhead.step(1)}
      />
      <input
        type="range"
        max={length - 1}
        value={index}
        aria-label={t("move")}
        aria-valuetext={t("moveOf", { move: index, moves: length - 1 })}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">
        {index}
        <small>/{length - 1}</small>
      </span>
    </footer>
  );
}
