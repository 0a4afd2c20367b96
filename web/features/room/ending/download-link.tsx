import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "./locales/index.ts";

/** Downloads the same `record` object that the page verified. */
export function DownloadLink({ record }: { readonly record: MatchRecord }): JSX.Element {
  const href = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" })),
    [record],
  );
  useEffect(() => () => URL.revokeObjectURL(href), [href]);
  return (
    <a class="button button-quiet button-small" href={href} download={`baize-${record.code}-${record.match}.json`}>
      <Icon name="download" />
      {t("downloadRecord")}
    </a>
  );
}
