import type { JSX } from "preact";
import { getGames } from "../../kit/game/registry.ts";
import { LANGUAGE_NAMES, LANGUAGES, language } from "../../kit/i18n/language.ts";
import { t as tError } from "../../kit/network/locales/index.ts";
import { t as tCommon } from "../../kit/page/locales/index.ts";
import { Screen } from "../../kit/page/screen.tsx";
import { switchLanguage } from "../../kit/page/switch-language.ts";
import { TextForm } from "../../kit/page/text-form.tsx";
import { navigate } from "../../kit/routing/navigation.ts";
import { parseRoomUrl } from "../../kit/routing/paths.ts";
import { loadName, player } from "../../kit/session/identity.ts";
import { Slot } from "../../kit/slot.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import { Icon } from "../../kit/ui/icon.tsx";
import { GamePanel } from "./game-panel.tsx";
import styles from "./home.module.css";
import { t } from "./locales/index.ts";
import { OpenRooms, useOpenRooms } from "./open-rooms.tsx";

function JoinForm(): JSX.Element {
  const joinRoom = (input: string): void => {
    const url = parseRoomUrl(input);
    if (url) navigate(url);
  };
  return (
    <TextForm
      class={styles.join}
      label={t("haveCode")}
      input={{ placeholder: t("haveCode"), autocomplete: "off", autocapitalize: "characters", spellcheck: false }}
      check={(input) => (parseRoomUrl(input) ? undefined : tError("refusals.bad-code"))}
      onSubmit={joinRoom}
    >
      <Button submit>{t("join")}</Button>
    </TextForm>
  );
}

function MyGamesLink(): JSX.Element {
  return (
    <a href="/me" class="button button-quiet button-small">
      <Icon name="cards" />
      {t("myGames")}
    </a>
  );
}

export function Page(): JSX.Element {
  const { rooms, hideRoom } = useOpenRooms();
  const name = player.value && loadName();
  const waiting = rooms.filter(({ myTurn }) => myTurn).length;
  const findSoloRoom = (game: string): string | undefined =>
    rooms.find(({ room }) => room.game === game && room.seats.length === 1 && room.status === "playing")?.room.code;
  return (
    <Screen class={styles.home} tools={player.value && <MyGamesLink />}>
      <div class={styles.hero}>
        <h1>{name ? t("welcomeBack", { name }) : t("tagline")}</h1>
        <p>{waiting > 0 ? t("waitingForYou", { count: waiting }) : name ? t("tagline") : t("promise")}</p>
      </div>
      <JoinForm />
      {rooms.length > 0 && <OpenRooms rooms={rooms} onHide={hideRoom} />}
      <Slot name="homeTop" />
      <div class={styles.gamePanels}>
        {getGames().map((entry) => (
          <GamePanel key={entry.id} entry={entry} resume={findSoloRoom(entry.id)} />
        ))}
      </div>
      <Slot name="homeBottom" />
      <div class={joinClasses("row", styles.languages)}>
        {LANGUAGES.map((locale) => (
          <Button
            key={locale}
            small
            kind="quiet"
            pressed={locale === language.value}
            onClick={() => switchLanguage(locale)}
          >
            <span lang={locale}>{LANGUAGE_NAMES[locale]}</span>
          </Button>
        ))}
        <a href="/me/link" class="button button-quiet button-small">
          {tCommon("playedElsewhere")}
        </a>
      </div>
    </Screen>
  );
}
