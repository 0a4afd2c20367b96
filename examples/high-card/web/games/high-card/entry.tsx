import { Card } from "../../kit/cards/card.tsx";
import type { GameEntry } from "../../kit/game/contract.ts";

export const highCardEntry: GameEntry = {
  id: "high-card",
  getText: () => ({
    title: "High Card",
    blurb: "The higher card takes the trick.",
    quickStart: "Play High Card",
    withFriends: "Invite a friend",
  }),
  Art: () => <Card face="AS" label={null} />,
  quickStart: { options: {}, bots: true },
  withFriends: {},
  takesTurns: true,
  leaving: "bot-takes-over",
  loadLobby: async () => (await import("./table.tsx")).lobby,
  loadTable: async () => (await import("./table.tsx")).table,
  loadRules: async () => (await import("./table.tsx")).rules,
};
