import { createStoredRoom, loadRoom } from "../../kit/room/stored-rooms.ts";
import { navigate } from "../../kit/routing/navigation.ts";
import { getRoomPath } from "../../kit/routing/paths.ts";

/** Opens room `code` without its invitation screen, because the player's name is already stored. */
export function enterRoom(code: string, { watch }: { readonly watch?: boolean } = {}): void {
  if (!loadRoom(code)) createStoredRoom(code, { watch });
  navigate(getRoomPath(code));
}
