import type { JSX } from "preact";
import { RulesDialog } from "../../../kit/game/rules-dialog.tsx";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { PreferencesDialog } from "../../../kit/page/preferences/index.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { navigateHome } from "../../../kit/routing/navigation.ts";
import { Slot } from "../../../kit/slot.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { Confirm, Dialog } from "../../../kit/ui/dialog.tsx";
import type { IconName } from "../../../kit/ui/icon.tsx";
import { t as tRoom } from "../locales/index.ts";
import { LeaveDialog, MoveSeatDialog, PeopleDialog } from "../people/index.ts";
import type { RoomProps } from "../room-props.ts";
import { t } from "./locales/index.ts";
import { LogDialog } from "./log-dialog.tsx";
import styles from "./panels.module.css";

const SettingsFields = lazy(async () => (await import("../settings/fields.tsx")).SettingsFields);

export type Panel = "menu" | "rules" | "log" | "people" | "settings" | "preferences" | "move" | "resign" | "leave";

interface PanelsProps extends RoomProps {
  readonly panel: Panel | undefined;
  readonly onChange: (panel: Panel | undefined) => void;
  readonly log: () => readonly string[];
}

function Menu({ session, entry, latest: { room, you, settings }, onChange }: PanelsProps): JSX.Element {
  const seated = you.seat !== null;
  const hasOtherHumans = room.seats.filter((seat) => seat?.kind === "human").length > 1;
  const renderItem = (panel: Panel, icon: IconName, label: string): JSX.Element => (
    <Button icon={icon} onClick={() => onChange(panel)}>
      {label}
    </Button>
  );
  const exits = (
    <>
      {seated && room.status === "playing" && renderItem("resign", "flag", t("resign"))}
      {renderItem("leave", "leave", tRoom("leave"))}
    </>
  );
  return (
    <Dialog
      title={room.name ?? tRoom("roomNamed", { code: room.code })}
      onClose={() => onChange(undefined)}
      actions={exits}
    >
      <div class={styles.menuTiles}>
        {renderItem("rules", "rules", t("rules"))}
        {renderItem("log", "list", tCommon("log"))}
        {renderItem("people", "people", tRoom("people"))}
        {you.host &&
          !settings.fixed &&
          room.status === "playing" &&
          renderItem("settings", "clock", entry.takesTurns ? t("clockAndHints") : t("hints"))}
        {renderItem("preferences", "settings", tCommon("preferences"))}
        {seated && session.transport.shared && renderItem("move", "phone", tRoom("moveSeat"))}
        <Button icon="home" onClick={navigateHome}>
          {seated ? t("homeKeepSeat") : tCommon("home")}
        </Button>
      </div>
      {seated && session.transport.shared && hasOtherHumans && (
        <Slot name="turnAlerts" owner={room.seats[you.seat ?? -1]?.player} />
      )}
    </Dialog>
  );
}

/** Renders the table's menu, or the dialog that `panel` names. */
export function Panels(props: PanelsProps): JSX.Element | null {
  const onClose = (): void => props.onChange(undefined);
  switch (props.panel) {
    case "menu":
      return <Menu {...props} />;
    case "rules":
      return <RulesDialog entry={props.entry} options={props.latest.options} onClose={onClose} />;
    case "log":
      return <LogDialog lines={props.log()} onClose={onClose} />;
    case "people":
      return <PeopleDialog {...props} onClose={onClose} />;
    case "settings":
      return (
        <Dialog title={props.entry.takesTurns ? t("clockAndHints") : t("hints")} onClose={onClose}>
          <div class="stack">
            <SettingsFields {...props} />
            <small>{t("everyoneIsTold")}</small>
          </div>
        </Dialog>
      );
    case "preferences":
      return <PreferencesDialog onClose={onClose} />;
    case "move":
      return <MoveSeatDialog {...props} onClose={onClose} />;
    case "leave":
      return <LeaveDialog {...props} onClose={onClose} />;
    case "resign":
      return (
        <Confirm
          danger
          title={t("resignQuestion")}
          confirm={t("resign")}
          onConfirm={() => props.session.command({ type: "resign" })}
          onClose={onClose}
        >
          {props.latest.room.seats.length === 1 ? t("resignAloneHelp") : t("resignHelp")}
        </Confirm>
      );
    default:
      return null;
  }
}
