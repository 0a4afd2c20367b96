import { createStoredSettings } from "../../kit/ui/stored-settings.ts";

/** `always` creates every bot game locally. While `used` is false, the IndexedDB modules are not loaded. */
export const [localPlay, updateLocalPlay] = createStoredSettings("local-play", { always: false, used: false });
