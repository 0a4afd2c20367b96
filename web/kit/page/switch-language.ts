import type { Language } from "../i18n/language.ts";
import { setLanguage } from "../i18n/language.ts";
import { requestReload } from "../routing/release.ts";
import { saveStored } from "../ui/storage.ts";

export function switchLanguage(requested: Language): void {
  saveStored("language", requested);
  setLanguage(requested).catch(requestReload);
}
