export { AbsentDialog } from "./absent-dialog.tsx";
export { GiveSeatDialog } from "./give-seat-dialog.tsx";
export { LeaveDialog } from "./leave-dialog.tsx";
export { MoveSeatDialog } from "./move-seat-dialog.tsx";
export { NameRoomDialog } from "./name-room-dialog.tsx";
export { PeopleDialog } from "./people-dialog.tsx";
export { SeatDialog } from "./seat-dialog.tsx";
