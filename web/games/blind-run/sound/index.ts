import { defineSounds } from "../../../kit/ui/sound.ts";

export const sounds = defineSounds(() => import("./set.ts"));

export type SoundName = Parameters<typeof sounds.play>[0];
