import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { readAddress, writeAddress } from "../../player/address.ts";
import { t } from "../../text/language.ts";
import { companyPage } from "../company/company-dialog.tsx";
import { IconButton } from "../icon.tsx";

export const showsStatus = signal(readAddress().showsStatus);

export function showStatus(isShown: boolean): void {
  showsStatus.value = isShown;
  writeAddress({ status: isShown ? "1" : undefined });
}

export function Tools({ onChat, onMenu }: { onChat: () => void; onMenu: () => void }): JSX.Element {
  return (
    <div class="tools plaque">
      <IconButton shape="chat" label={t("chat.open")} onClick={onChat} />
      <IconButton shape="people" label={t("company.title")} onClick={() => (companyPage.value = "party")} />
      <IconButton
        shape="chart"
        label={t("status.title")}
        isPressed={showsStatus.value}
        onClick={() => showStatus(!showsStatus.value)}
      />
      <IconButton shape="menu" label={t("menu.title")} onClick={onMenu} />
    </div>
  );
}
