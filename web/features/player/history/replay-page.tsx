import type { JSX } from "preact";
import { useServerQuery } from "../../../kit/data/queries.ts";
import { LoadingScreen, Screen } from "../../../kit/page/screen.tsx";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { createPlayerClient } from "../../../kit/session/client.ts";
import { Replay } from "../../replay/replay-page.tsx";
import { t } from "../locales/index.ts";
import { Pending, type PlayerProps, WithPlayer } from "../profile-screen.tsx";

function StoredReplay({ me, id }: PlayerProps & { readonly id: string }): JSX.Element {
  const request = useServerQuery({
    key: ["history-record", id],
    refresh: "never",
    async fetch(signal) {
      const client = createPlayerClient(me, signal);
      const entry = await client.match(id);
      return { entry, record: await client.record(entry) };
    },
  });
  if (request.error) {
    return (
      <Screen class="centred">
        <Pending request={request} />
      </Screen>
    );
  }
  if (!request.value) return <LoadingScreen />;
  const { entry, record } = request.value;
  const address = { code: entry.room, match: entry.match };
  return (
    <Replay record={record} address={address} seat={entry.seat} back={{ to: "/me", label: t("tabs.history") }} local />
  );
}

export function Page({ params }: PageProps): JSX.Element {
  return <WithPlayer>{(playerProps) => <StoredReplay {...playerProps} id={params.id ?? ""} />}</WithPlayer>;
}
