import type { JSX } from "preact";
import type { MatchAddress } from "../../../../src/protocol/server-frames.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { ShareLink } from "../../../kit/page/share.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import type { RunEnding } from "../table/table-context.ts";
import { t } from "./locales/index.ts";
import { getPosterTitle, POSTER_SIZE, Poster } from "./poster.tsx";
import { rasterizeSvg } from "./rasterize.ts";
import styles from "./report.module.css";

const FILE_NAME = "blind-run.png";

interface ShareDialogProps {
  readonly ending: RunEnding;
  readonly deal: MatchAddress | undefined;
  onClose(): void;
}

export function ShareDialog({ ending, deal, onClose }: ShareDialogProps): JSX.Element {
  const { value: image, error } = useAsync(() => rasterizeSvg(<Poster {...ending} />, POSTER_SIZE, FILE_NAME));
  const path = deal && `/blind-run/deal/${deal.room}/${deal.match}`;
  const shareData = image && { files: [image.file], text: path && location.origin + path };
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <div class="stack">
        <img
          class={styles.shareImage}
          src={image?.dataUrl}
          alt={error ? t("noPicture") : getPosterTitle(ending)}
          {...POSTER_SIZE}
        />
        <div class="row even">
          {shareData && navigator.canShare?.(shareData) && (
            // `share` rejects when the user dismisses the share sheet, which is not an error.
            <Button small icon="share" onClick={() => void navigator.share(shareData).catch(() => undefined)}>
              {t("sendPicture")}
            </Button>
          )}
          <a class="button button-plain button-small" href={image?.dataUrl} download={FILE_NAME}>
            <Icon name="download" />
            {t("savePicture")}
          </a>
        </div>
        {path && (
          <>
            <h3>{t("dare")}</h3>
            <p>{t("dareHelp")}</p>
            <ShareLink path={path} label={t("dare")} />
          </>
        )}
      </div>
    </Dialog>
  );
}
