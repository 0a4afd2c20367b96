import type { JSX } from "preact";
import { t } from "../page/locales/index.ts";
import { useModule } from "../routing/use-module.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import type { GameEntry, GameLobby } from "./contract.ts";
import { getGameText } from "./registry.ts";
import styles from "./rules-dialog.module.css";

export function RuleList({ lines }: { readonly lines: readonly string[] }): JSX.Element {
  return (
    <ul class={styles.ruleList}>
      {lines.map((line) => (
        <li key={line}>
          <Icon name="check" />
          {line}
        </li>
      ))}
    </ul>
  );
}

interface RulesDialogProps {
  readonly entry: GameEntry;
  /** The room's options. Undefined on the home page. */
  readonly options?: unknown;
  readonly onClose: () => void;
}

export function RulesDialog({ entry, options, onClose }: RulesDialogProps): JSX.Element {
  const rules = useModule(() => entry.loadRules());
  const lobby = useModule<GameLobby>(() => entry.loadLobby());
  return (
    <Dialog wide title={t("rulesOf", { game: getGameText(entry).title })} onClose={onClose}>
      <div class="stack">
        {rules ? <rules.Rules options={options} /> : <p>{t("loading")}</p>}
        {rules && lobby && options !== undefined && (
          <>
            <h3>{t("houseRules")}</h3>
            <RuleList lines={lobby.summarize(options)} />
          </>
        )}
      </div>
    </Dialog>
  );
}
