import { parseRoomCode } from "../../../src/protocol/room-code.ts";

export function getRoomPath(code: string): string {
  return `/r/${code}`;
}

export function getReplayPath(code: string, match: number): string {
  return `${getRoomPath(code)}/replay/${match}`;
}

/** `pass` goes in the fragment, which browsers never send to a server. */
export function getPassPath(code: string, pass: string): string {
  return `${getRoomPath(code)}#pass=${pass}`;
}

/** Returns the canonical URL of the room or replay that a typed code or pasted link names, or undefined. */
export function parseRoomUrl(text: string): string | undefined {
  const code = parseRoomCode(text);
  if (!code) return undefined;
  const match = /\/replay\/(\d+)/i.exec(text)?.[1];
  if (match) return getReplayPath(code, Number(match)) + (/\?[\w=&]+/.exec(text)?.[0] ?? "");
  return getRoomPath(code) + (/#\w+=?[\w-]*/.exec(text)?.[0] ?? "");
}

/** Repairs a root-relative `url` that was retyped or mangled: the first segment's case, and punctuation in a room link. */
export function normalizeUrl(url: string): string {
  const roomUrl = /^\/r\//i.test(url) && parseRoomUrl(url);
  return roomUrl || url.replace(/^\/index\.html/, "/").replace(/^\/[\w-]+/, (segment) => segment.toLowerCase());
}
