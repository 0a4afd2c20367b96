import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClubView } from "../../../../src/protocol/club-responses.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { playSound } from "../../../kit/ui/sound.ts";
import { t } from "../locales/index.ts";
import { enterRoom } from "../rooms.ts";
import styles from "./table-calls.module.css";

/** Lists the event tables that await the player, except the room whose code is `at`. */
export function TableCalls({ club, at }: { readonly club: ClubView; readonly at?: string }): JSX.Element {
  const calls = club.yourTables.filter(({ code }) => code !== at);
  const codes = calls.map(({ code }) => code).join();
  useEffect(() => {
    if (codes) playSound("turn");
  }, [codes]);
  return (
    <div class={joinClasses(styles.calls, at === undefined && styles.sticky)} role="status">
      {calls.map(({ code, round, table }) => (
        <div key={code} class={styles.call} data-testid="club-call">
          <p>
            <strong>{t("tableReady")}</strong>
            <span>{t("roundAndTable", { round, table })}</span>
          </p>
          <Button kind="primary" icon="next" onClick={() => enterRoom(code)}>
            {t("goToTable")}
          </Button>
        </div>
      ))}
    </div>
  );
}
