import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WatchedRoom } from "../../../src/protocol/operator.ts";
import { parseRoomCode } from "../../../src/protocol/room-code.ts";
import { findGameEntry, getGameText } from "../../kit/game/registry.ts";
import { t as tError } from "../../kit/network/locales/index.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { Section } from "../../kit/page/section.tsx";
import sectionsStyles from "../../kit/page/sections.module.css";
import { TextForm } from "../../kit/page/text-form.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import { Confirm } from "../../kit/ui/dialog.tsx";
import type { DashboardProps } from "./dashboard.ts";
import { t } from "./locales/index.ts";
import operatorStyles from "./operator.module.css";

interface RoomRowProps extends Pick<DashboardProps, "selectPlayer"> {
  readonly room: WatchedRoom;
  readonly onClose: () => void;
}

function RoomRow({ room: { code, game, name, status, people }, selectPlayer, onClose }: RoomRowProps): JSX.Element {
  const entry = findGameEntry(game);
  const details = [code, name && entry && getGameText(entry).title, status !== "closed" && shell(`statuses.${status}`)];
  return (
    <li>
      <div>
        <strong dir="auto">{name ?? (entry ? getGameText(entry).title : game)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
        <div class="row">
          {people.map(({ name, player, online }) => (
            <Button key={name} small disabled={!player} onClick={() => player && selectPlayer({ id: player, name })}>
              {online ? name : `${name} · ${shell("offline")}`}
            </Button>
          ))}
        </div>
      </div>
      <Button kind="quiet" icon="close" label={t("closeRoom", { code })} onClick={onClose} />
    </li>
  );
}

export function Rooms({ rooms: { items, next }, runCommand: order, selectPlayer }: DashboardProps): JSX.Element {
  const [closing, setClosing] = useState<string>();
  return (
    <Section title={t("activeRooms")}>
      {items.length === 0 && <p class="soft">{t("noRooms")}</p>}
      <ul class={joinClasses(sectionsStyles.list, operatorStyles.roomsList)} aria-label={t("activeRooms")}>
        {items.map((room) => (
          <RoomRow key={room.code} room={room} selectPlayer={selectPlayer} onClose={() => setClosing(room.code)} />
        ))}
      </ul>
      {next && <small>{t("firstRooms", { count: items.length })}</small>}
      <TextForm
        label={t("closeByCode")}
        input={{ autocomplete: "off", autocapitalize: "characters", spellcheck: false }}
        check={(input) => (parseRoomCode(input) ? undefined : tError("refusals.bad-code"))}
        onSubmit={(input) => setClosing(parseRoomCode(input))}
      >
        <Button submit>{t("close")}</Button>
      </TextForm>
      {closing && (
        <Confirm
          danger
          title={t("closeRoom", { code: closing })}
          confirm={t("close")}
          onConfirm={() => order((client) => client.closeRoom(closing))}
          onClose={() => setClosing(undefined)}
        >
          <p>{t("closeWarning")}</p>
        </Confirm>
      )}
    </Section>
  );
}
