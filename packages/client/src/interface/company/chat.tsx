import { signal } from "@preact/signals";
import { type ChatLine, MAX_CHAT_LENGTH } from "@surefoot/protocol";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { chatLog, type HeardLine, toggleMuted } from "../../company/chat-log.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { IconButton } from "../icon.tsx";
import { Segments } from "../segments.tsx";
import "./chat.css";

/** Safari ends a composition just before it reports the Enter that confirmed it, and marks that Enter only so. */
const COMPOSING_KEY_CODE = 229;
/** A line shows for this long while the chat is closed. */
const LINGER_MS = 20_000;

const chosenChannel = signal<ChatLine["channel"]>("nearby");

function Line({ line: { channel, from, text, heardAtMs }, ownId }: { line: HeardLine; ownId: string }): JSX.Element {
  const leftMs = useMemo(() => heardAtMs + LINGER_MS - performance.now(), [heardAtMs]);
  return (
    <div class="chat-line" data-channel={channel} style={{ animationDelay: `${leftMs}ms` }}>
      <p>
        {channel !== "nearby" && <small>{t(`chat.channels.${channel}`)}</small>}
        <bdi class="speaker">{from.name}</bdi> <bdi>{text}</bdi>
      </p>
      {from.id !== ownId && (
        <IconButton shape="silence" label={t("chat.mute", { name: from.name })} onClick={() => toggleMuted(from.id)} />
      )}
    </div>
  );
}

/** It is open for as long as it has the focus. */
export function Chat({ visit, field }: { visit: Visit; field: RefObject<HTMLInputElement | null> }): JSX.Element {
  const { link, reply } = visit;
  const log = useRef<HTMLDivElement>(null);
  const channels: ChatLine["channel"][] = reply.party ? ["nearby", "party", "room"] : ["nearby", "room"];
  const channel = channels.includes(chosenChannel.value) ? chosenChannel.value : "nearby";
  const showNewest = (): void => log.current?.scrollTo({ top: log.current.scrollHeight });
  useLayoutEffect(showNewest, [chatLog.value]);

  const press = (event: KeyboardEvent): void => {
    const input = field.current as HTMLInputElement;
    const isSending = event.key === "Enter" && event.target === input;
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE || !(isSending || event.key === "Escape")) return;
    // While the link is down the words stay in the field, rather than be lost.
    if (isSending && link.isOpen) {
      if (input.value.trim() !== "") link.send("chat", { channel, text: input.value.slice(0, MAX_CHAT_LENGTH) });
      input.value = "";
    }
    (event.target as HTMLElement).blur();
  };
  const choose = (name: ChatLine["channel"]): void => {
    chosenChannel.value = name;
    field.current?.focus();
  };

  return (
    <section class="chat" aria-label={t("chat.title")} onFocusIn={showNewest} onFocusOut={showNewest} onKeyDown={press}>
      <div ref={log} class="chat-log" role="log" data-testid="chat-log">
        {chatLog.value.map((line) => (
          <Line key={line.id} line={line} ownId={reply.hero.id} />
        ))}
      </div>
      <div class="chat-entry">
        <input
          ref={field}
          type="text"
          dir="auto"
          data-testid="chat-input"
          aria-label={t("chat.title")}
          placeholder={t("chat.placeholder")}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={MAX_CHAT_LENGTH}
        />
        <Segments
          label={t("chat.channel")}
          choices={channels}
          chosen={channel}
          nameOf={(name) => t(`chat.channels.${name}`)}
          onChoose={choose}
        />
      </div>
    </section>
  );
}
