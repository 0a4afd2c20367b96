import { lazy } from "../../routing/lazy.tsx";

export const PreferencesDialog = lazy(async () => (await import("./dialog.tsx")).PreferencesDialog);
