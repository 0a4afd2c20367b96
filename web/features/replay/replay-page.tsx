import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import type { AsyncResult } from "../../kit/data/use-async.ts";
import { findGameEntry } from "../../kit/game/registry.ts";
import { RequestFallback, UnknownGame } from "../../kit/page/failure.tsx";
import { LoadingScreen } from "../../kit/page/screen.tsx";
import { loadRoom } from "../../kit/room/stored-rooms.ts";
import { serverTransport } from "../../kit/room/transport.ts";
import { getRoomPath } from "../../kit/routing/paths.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { useModule } from "../../kit/routing/use-module.ts";
import type { ReplayContext } from "./captions.ts";
import { t } from "./locales/index.ts";
import type { MatchAddress } from "./record-check.tsx";
import { buildSeatIntervals } from "./seat-intervals.ts";
import { buildTimeline } from "./timeline.ts";
import { useEngine } from "./use-engine.ts";
import { Viewer, type ViewerOptions } from "./viewer.tsx";

function LoadingViewer({
  record,
  entry,
  ...options
}: ViewerOptions & Pick<ReplayContext, "record" | "entry">): JSX.Element {
  const game = useEngine(record.game);
  const table = useModule(() => entry.loadTable());
  const replayContext = useMemo(
    () =>
      game &&
      table && {
        record,
        game,
        entry,
        table,
        timeline: buildTimeline(game, record),
        intervals: buildSeatIntervals(game, record),
      },
    [game, table, record],
  );
  if (game === null) return <UnknownGame />;
  return replayContext ? <Viewer {...options} replayContext={replayContext} /> : <LoadingScreen />;
}

/** Replays `record`, whatever its source. */
export function Replay({ record, ...options }: ViewerOptions & { readonly record: MatchRecord }): JSX.Element {
  const entry = findGameEntry(record.game);
  return entry ? <LoadingViewer {...options} record={record} entry={entry} /> : <UnknownGame />;
}

interface RoomReplayProps extends MatchAddress, Pick<ViewerOptions, "local"> {
  readonly request: AsyncResult<MatchRecord>;
}

/** Replays match number `match` of room `code`, once `request` has its record. */
export function RoomReplay({ request, local, ...address }: RoomReplayProps): JSX.Element {
  if (!request.value) return <RequestFallback request={request} />;
  const storedRoom = loadRoom(address.code);
  const back = storedRoom && !local ? { to: getRoomPath(address.code), label: t("backToRoom") } : undefined;
  return <Replay record={request.value} address={address} seat={storedRoom?.seat} back={back} local={local} />;
}

export function Page({ params }: PageProps): JSX.Element {
  const [code, match] = [params.code ?? "", Number(params.match)];
  const request = useServerQuery({
    key: ["record", code, match],
    refresh: "never",
    fetch: (signal) => serverTransport.fetchRecord(code, match, signal),
  });
  return <RoomReplay request={request} code={code} match={match} />;
}
