import type { JSX } from "preact";
import { Card } from "../../kit/cards/card.tsx";
import type { GameEntry } from "../../kit/game/contract.ts";
import { lazy } from "../../kit/routing/lazy.tsx";
import styles from "./entry.module.css";
import { t } from "./entry-locales/index.ts";
import { getSelectedRules } from "./last-rules.ts";

const MIXED_CANASTA = ["JK", "2D", "QC", "QD", "QS", "QD", "QH"] as const;

function Art(): JSX.Element {
  return (
    <div class={styles.art}>
      {MIXED_CANASTA.map((face, index) => (
        <span key={index} style={{ "--offset": index - 3 }}>
          <Card face={face} label={null} />
        </span>
      ))}
    </div>
  );
}

const Choice = lazy(async () => (await import("./lobby/setup.tsx")).Setup);

function Setup(): JSX.Element {
  return (
    <div class={styles.setup}>
      <Choice />
    </div>
  );
}

export const canasta: GameEntry = {
  id: "canasta",
  getText: () => ({ title: t("title"), blurb: t("blurb"), quickStart: t("quickStart"), withFriends: t("withFriends") }),
  Art,
  Setup,
  get quickStart() {
    return { options: getSelectedRules(), bots: true };
  },
  get withFriends() {
    return getSelectedRules();
  },
  hasDaily: true,
  takesTurns: true,
  leaving: "bot-takes-over",
  routes: {
    "/learn/canasta": () => import("./lesson/lesson.tsx"),
  },
  loadLobby: async () => (await import("./lobby/lobby.tsx")).lobby,
  loadTable: async () => (await import("./table/index.ts")).table,
  loadStatistics: () => import("./stats/index.tsx"),
  loadRules: async () => (await import("./rules/rules.tsx")).rules,
  loadReview: async () => (await import("./review/index.ts")).review,
};
