import type { JSX } from "preact";
import { useAsync } from "../../kit/data/use-async.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { RoomReplay } from "../replay/replay-page.tsx";
import { localTransport } from "./transport.ts";

export function Page({ params: { code = "", match } }: PageProps): JSX.Element {
  const request = useAsync(() => localTransport.fetchRecord(code, Number(match)));
  return <RoomReplay local request={request} code={code} match={Number(match)} />;
}
