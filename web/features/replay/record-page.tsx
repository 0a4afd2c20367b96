import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RefusedError } from "../../../src/client/errors.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import { useAsync } from "../../kit/data/use-async.ts";
import { RequestFallback } from "../../kit/page/failure.tsx";
import { LoadingScreen, MessageScreen, Screen } from "../../kit/page/screen.tsx";
import { navigate } from "../../kit/routing/navigation.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { joinClasses } from "../../kit/ui/classes.ts";
import { Icon } from "../../kit/ui/icon.tsx";
import { t } from "./locales/index.ts";
import { type ParseResult, readRecord } from "./read-record.ts";
import styles from "./replay.module.css";
import { Replay } from "./replay-page.tsx";

const PATH = "/replay";
const STORAGE_KEY = "baize:record";

/** The file last opened in this tab. It is never uploaded. */
let openedFile: Blob | undefined;

function saveForReload(text: string): void {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, text);
  } catch {
    // The storage quota is exceeded, so a reload shows the file picker again.
  }
}

function Picker(): JSX.Element {
  const [error, setError] = useState<string>();
  const openFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const parseResult = await readRecord(file).catch((): ParseResult => ({ error: t("unreadable") }));
    if ("error" in parseResult) return setError(`${file.name}: ${parseResult.error}`);
    const text = JSON.stringify(parseResult.record);
    openedFile = new Blob([text]);
    saveForReload(text);
    navigate(`${PATH}?file=1`);
  };
  useEffect(() => {
    const controller = new AbortController();
    const handleDrop = (event: DragEvent): void => {
      event.preventDefault();
      void openFile(event.dataTransfer?.files[0]);
    };
    addEventListener("dragover", (event) => event.preventDefault(), controller);
    addEventListener("drop", handleDrop, controller);
    return () => controller.abort();
  }, []);
  const handlePick = async (input: HTMLInputElement): Promise<void> => {
    await openFile(input.files?.[0]);
    // Resets the input, so that selecting the same file again fires `change`.
    input.value = "";
  };
  return (
    <Screen title={t("openRecord")} class="centred">
      <div class="sheet paper stack">
        <h1>{t("openRecord")}</h1>
        <p>{t("openRecordHelp")}</p>
        <label class={joinClasses("button button-primary", styles.filePicker)}>
          <Icon name="shield" />
          {t("chooseFile")}
          <input class="sr-only" type="file" onChange={(event) => handlePick(event.currentTarget)} />
        </label>
        <p class="problem" role="alert">
          {error}
        </p>
      </div>
    </Screen>
  );
}

function FileReplay(): JSX.Element {
  const { value, error } = useAsync(async () =>
    readRecord(openedFile ?? new Blob([sessionStorage.getItem(STORAGE_KEY) ?? ""])),
  );
  if (!value && !error) return <LoadingScreen />;
  if (!value || "error" in value) return <Picker />;
  const back = { to: PATH, label: t("openRecord") };
  return <Replay local record={value.record} back={back} checkFirst={!location.search.includes("move=")} />;
}

async function fetchRecord(recordUrl: string, signal: AbortSignal): Promise<ParseResult> {
  const url = new URL(recordUrl, location.origin);
  if (url.origin !== location.origin) return { error: t("otherServer") };
  const response = await fetch(url, { signal });
  if (!response.ok) throw new RefusedError((await response.json()).error);
  return readRecord(await response.blob());
}

function LinkedReplay({ recordUrl }: { readonly recordUrl: string }): JSX.Element {
  const request = useServerQuery({
    key: ["record-file", recordUrl],
    isPublic: true,
    refresh: "never",
    fetch: (signal) => fetchRecord(recordUrl, signal),
  });
  const { value } = request;
  if (!value) return <RequestFallback request={request} />;
  return "error" in value ? <MessageScreen text={value.error} /> : <Replay record={value.record} />;
}

/** `/replay` opens a local file, and `/replay?record=PATH` a record on this server. */
export function Page({ query }: PageProps): JSX.Element {
  const recordUrl = query.get("record");
  if (recordUrl) return <LinkedReplay key={recordUrl} recordUrl={recordUrl} />;
  return query.has("file") ? <FileReplay /> : <Picker />;
}
