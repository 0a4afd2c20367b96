import type { JSX } from "preact";
import { OPERATOR_LIMITS } from "../../../src/protocol/operator-limits.ts";
import { cleanText, countGraphemes } from "../../../src/protocol/text.ts";
import { Section } from "../../kit/page/section.tsx";
import { TextForm } from "../../kit/page/text-form.tsx";
import { Button } from "../../kit/ui/button.tsx";
import type { DashboardProps } from "./dashboard.ts";
import { t } from "./locales/index.ts";

export function NoticeForm({ settings, runCommand: order }: DashboardProps): JSX.Element {
  const limit = OPERATOR_LIMITS.noticeLength;
  return (
    <Section title={t("notice")}>
      <TextForm
        label={t("noticeField")}
        initial={settings.notice ?? ""}
        input={{ autocomplete: "off" }}
        check={(input) => (countGraphemes(cleanText(input)) > limit ? t("noticeTooLong", { limit }) : undefined)}
        onSubmit={(notice) => order((client) => client.changeSettings({ notice }))}
      >
        <Button submit>{t("save")}</Button>
      </TextForm>
    </Section>
  );
}
