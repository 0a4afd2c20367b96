import type { JSX } from "preact";
import { Card } from "../../kit/cards/card.tsx";
import type { GameEntry } from "../../kit/game/contract.ts";
import styles from "./entry.module.css";
import { t } from "./entry-locales/index.ts";

function Art(): JSX.Element {
  return (
    <div class={styles.art}>
      {(["TS", "JS", "JK", "KS", "AS"] as const).map((face, index) => (
        <span key={face} style={{ "--fan-index": index - 2 }}>
          <Card face={face} label={null} />
        </span>
      ))}
      <p>
        <b>151</b> × <b>24</b>
      </p>
    </div>
  );
}

export const blindRun: GameEntry = {
  id: "blind-run",
  getText: () => ({ title: t("title"), blurb: t("blurb"), quickStart: t("quickStart"), withFriends: t("withFriends") }),
  Art,
  quickStart: { options: { players: 1 }, bots: false },
  withFriends: { players: 2, clocks: true, duelClock: true },
  friendsSettings: { hints: false },
  links: [
    { path: "/blind-run/decks", getLabel: () => t("links.decks") },
    { path: "/blind-run/challenges", getLabel: () => t("links.challenges") },
    { path: "/blind-run/collection", getLabel: () => t("links.collection") },
  ],
  hasDaily: true,
  takesTurns: false,
  leaving: "resigns",
  routes: {
    "/blind-run/deal/:code/:match": () => import("./report/deal-page.tsx"),
    "/blind-run/:tab": () => import("./collection/page.tsx"),
  },
  loadLobby: async () => (await import("./lobby/index.ts")).lobby,
  loadTable: async () => (await import("./table/index.tsx")).table,
  loadReview: async () => (await import("./review/index.ts")).review,
  loadStatistics: () => import("./stats/index.tsx"),
  loadRules: async () => (await import("./rules/index.tsx")).rules,
};
