import type { MatchRecord } from "../../protocol/record.ts";
import type { MatchAddress } from "../../protocol/server-frames.ts";
import { ignoreErrors } from "../base/rpc.ts";
import type { Env } from "../env.ts";
import { getRoom } from "../stubs.ts";

export interface CompressedRecord {
  readonly record: MatchRecord;
  readonly gzip: Uint8Array;
}

export async function compressRecord(json: string): Promise<CompressedRecord> {
  const gzip = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"))).bytes();
  return { record: JSON.parse(json), gzip };
}

export function decompressRecord(chunks: ArrayBuffer[]): ReadableStream<Uint8Array> {
  return new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Resolves with undefined if the room is gone. Any other failure rejects, so that the room resends the result. */
export async function fetchRecord(env: Env, { room, match }: MatchAddress): Promise<CompressedRecord | undefined> {
  const json = await getRoom(env, room).call("getRecord", match).catch(ignoreErrors("no-such-room", "no-such-match"));
  return json && compressRecord(await new Response(json).text());
}
