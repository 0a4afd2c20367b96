import { lazy } from "../../../kit/routing/lazy.tsx";

// These dialogs share one chunk, which is fetched when the first one opens.

const loadDialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");

export const AbsentDialog = lazy(async () => (await loadDialogs()).AbsentDialog);
export const GiveSeatDialog = lazy(async () => (await loadDialogs()).GiveSeatDialog);
export const LeaveDialog = lazy(async () => (await loadDialogs()).LeaveDialog);
export const MoveSeatDialog = lazy(async () => (await loadDialogs()).MoveSeatDialog);
export const NameRoomDialog = lazy(async () => (await loadDialogs()).NameRoomDialog);
export const PeopleDialog = lazy(async () => (await loadDialogs()).PeopleDialog);
export const SeatDialog = lazy(async () => (await loadDialogs()).SeatDialog);
