import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Me } from "../../../src/protocol/players.ts";
import { getGameText } from "../../kit/game/registry.ts";
import { Section } from "../../kit/page/section.tsx";
import { TextForm } from "../../kit/page/text-form.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { Confirm, Dialog } from "../../kit/ui/dialog.tsx";
import { Toggle } from "../../kit/ui/fields.tsx";
import type { DashboardProps } from "./dashboard.ts";
import { t } from "./locales/index.ts";

function parsePlayerId(input: string): string | undefined {
  return /\b[\da-f]{24}\b/.exec(input.normalize("NFKC").toLowerCase())?.[0];
}

export function Players({ settings, boards, runCommand: order, selectPlayer }: DashboardProps): JSX.Element {
  const lists = [
    { title: t("roomMakers"), players: settings.roomMakers },
    { title: t("banned"), players: settings.bans },
    ...boards.map(({ entry, leaders }) => ({
      title: t("onTheDaily", { game: getGameText(entry).title }),
      players: leaders,
    })),
  ].filter(({ players }) => players.length > 0);
  const findPlayer = (id = ""): void =>
    selectPlayer(
      lists.flatMap(({ players }) => players).find((candidate) => candidate.id === id) ?? { id, name: t("findPlayer") },
    );
  return (
    <Section title={t("players")}>
      <Toggle
        label={t("limitRooms")}
        help={t("limitRoomsHelp")}
        value={settings.roomsBy === "listed"}
        onChange={(limited) => order((client) => client.changeSettings({ roomsBy: limited ? "listed" : "anyone" }))}
      />
      {lists.map(({ title, players }) => (
        <fieldset key={title} class="field">
          <legend>{title}</legend>
          <div class="row">
            {players.map((player) => (
              <Button key={player.id} small onClick={() => selectPlayer(player)}>
                {player.name}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
      <TextForm
        label={t("findPlayer")}
        input={{ autocomplete: "off", spellcheck: false }}
        check={(input) => (parsePlayerId(input) ? undefined : t("badId"))}
        onSubmit={(input) => findPlayer(parsePlayerId(input))}
      >
        <Button submit>{t("open")}</Button>
      </TextForm>
    </Section>
  );
}

/** An irreversible admin command, which needs confirmation. */
interface Sanction {
  readonly title: string;
  readonly warning: string;
  readonly command: Parameters<DashboardProps["runCommand"]>[0];
}

export function PlayerDialog({
  player: { id, name },
  settings,
  boards,
  runCommand: order,
  onClose,
}: DashboardProps & { readonly player: Me; readonly onClose: () => void }): JSX.Element {
  const [pendingSanction, setPendingSanction] = useState<Sanction>();
  const isListedIn = (players: readonly Me[]): boolean => players.some((other) => other.id === id);
  const sanctions: Sanction[] = [
    { title: t("resetName"), warning: t("resetWarning"), command: (client) => client.resetName(id) },
    ...boards.map(
      ({ entry }): Sanction => ({
        title: t("strike", { game: getGameText(entry).title }),
        warning: t("strikeWarning"),
        command: (client) => client.strikeFromDaily(entry.id, id),
      }),
    ),
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <code>{id}</code>
        <Toggle
          label={t("roomMakers")}
          value={isListedIn(settings.roomMakers)}
          onChange={(listed) => order((client) => client.setRoomMaker(id, listed))}
        />
        <Toggle
          label={t("banned")}
          help={t("bannedHelp")}
          value={isListedIn(settings.bans)}
          onChange={(banned) => order((client) => client.setBanned(id, banned))}
        />
        {sanctions.map((sanction) => (
          <Button key={sanction.title} onClick={() => setPendingSanction(sanction)}>
            {sanction.title}
          </Button>
        ))}
      </div>
      {pendingSanction && (
        <Confirm
          danger
          title={pendingSanction.title}
          confirm={t("goAhead")}
          onConfirm={() => order(pendingSanction.command)}
          onClose={() => setPendingSanction(undefined)}
        >
          <p>{pendingSanction.warning}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
