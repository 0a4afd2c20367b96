import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLUB_LIMITS } from "../../../../src/protocol/club-limits.ts";
import { TextForm } from "../../../kit/page/text-form.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { ConfirmButton } from "../confirm-button.tsx";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { PagedList, Row, Sheet, validateLength } from "../parts.tsx";
import { useClubAction, useClubList } from "../requests.ts";

const POLL_INTERVAL_MS = 60_000;

export function Webhooks(props: ClubProps): JSX.Element {
  const { client } = props;
  const webhooks = useClubList(props, ["webhooks"], (reader) => reader.webhooks(), POLL_INTERVAL_MS);
  const [secret, setSecret] = useState<string>();
  const [busy, run] = useClubAction();
  const addWebhook = (url: string): void => run(async () => setSecret((await client.addWebhook(url)).secret));
  return (
    <Sheet title={t("webhooks")}>
      <p class="soft">{t("webhooksHelp")}</p>
      <PagedList pages={webhooks} empty={t("noWebhooks")}>
        <ul class={styles.list}>
          {webhooks.items.map(({ id, url, waiting }) => (
            <Row key={id} title={url} note={waiting > 0 && t("undelivered", { count: waiting })}>
              <ConfirmButton danger messageId="removeWebhook" action={() => client.removeWebhook(id)} />
            </Row>
          ))}
        </ul>
      </PagedList>
      <div role="status">
        {secret && (
          <p>
            {t("secretOnce")} <code class={styles.code}>{secret}</code>
          </p>
        )}
      </div>
      <TextForm
        key={secret}
        class={styles.inline}
        label={t("webhookAddress")}
        input={{ autocomplete: "off", autocapitalize: "none", spellcheck: false }}
        check={(input) => validateLength(input, CLUB_LIMITS.webhookUrlLength)}
        onSubmit={addWebhook}
      >
        <Button submit small disabled={busy}>
          {t("add")}
        </Button>
      </TextForm>
    </Sheet>
  );
}
