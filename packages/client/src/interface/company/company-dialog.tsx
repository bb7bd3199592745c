import { signal, useSignal } from "@preact/signals";
import type { ArtManifest, HeroCard } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { mutedHeroes, toggleMuted } from "../../company/chat-log.ts";
import type { Session } from "../../link/session.ts";
import { invitationAddress } from "../../player/address.ts";
import { t } from "../../text/language.ts";
import { mapName } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { CopyField } from "../copy-field.tsx";
import { Dialog } from "../dialog.tsx";
import { IconButton } from "../icon.tsx";
import { Segments } from "../segments.tsx";
import { HeroRow } from "./hero-row.tsx";
import { Leaderboards } from "./leaderboards.tsx";

const PAGES = ["party", "here", "leaders"] as const;

/** It outlasts a visit, since starting a party begins a new one and the link is wanted straight away. */
export const companyPage = signal<(typeof PAGES)[number] | undefined>(undefined);

interface CompanyProps {
  art: ArtManifest;
  visit: Visit;
  session: Session;
}

function MuteButton({ hero: { id, name } }: { hero: HeroCard }): JSX.Element {
  const isMuted = mutedHeroes.value.includes(id);
  const shape = isMuted ? "silence" : "sound";
  return (
    <IconButton shape={shape} label={t("chat.mute", { name })} isPressed={isMuted} onClick={() => toggleMuted(id)} />
  );
}

function Party({ art, visit: { reply, company }, session }: CompanyProps): JSX.Element {
  if (!reply.party) {
    return (
      <>
        <p>{t("party.about")}</p>
        <button type="button" class="button primary" onClick={() => session.travel({ party: "start-public" })}>
          {t("party.startPublic")}
        </button>
        <button type="button" class="button" onClick={() => session.travel({ party: "start-private" })}>
          {t("party.startPrivate")}
        </button>
      </>
    );
  }
  return (
    <>
      <p>{t(reply.party.isPrivate ? "party.invitePrivate" : "party.invite")}</p>
      <CopyField label={t("party.link")} text={invitationAddress(reply.party.invite)} />
      <ul class="heroes">
        {company.friends.value.map((friend) => (
          <HeroRow key={friend.id} art={art} hero={friend}>
            <small>{mapName(friend.mapId)}</small>
            <MuteButton hero={friend} />
          </HeroRow>
        ))}
      </ul>
      <button type="button" class="button" onClick={() => session.travel({ party: "leave" })}>
        {t("party.leave")}
      </button>
    </>
  );
}

function WhoIsHere({ art, visit: { link, reply } }: Omit<CompanyProps, "session">): JSX.Element {
  const heroes = useSignal<HeroCard[]>([]);
  useEffect(() => {
    void link.request("who").then((cards) => (heroes.value = cards ?? []));
  }, [link]);
  return (
    <ul class="heroes">
      {heroes.value.map((hero) => (
        <HeroRow key={hero.id} art={art} hero={hero}>
          {hero.id !== reply.hero.id && <MuteButton hero={hero} />}
        </HeroRow>
      ))}
    </ul>
  );
}

export function CompanyDialog(props: CompanyProps): JSX.Element | null {
  const page = companyPage.value;
  if (!page) return null;
  return (
    <Dialog title={t("company.title")} onClose={() => (companyPage.value = undefined)}>
      <Segments
        label={t("company.title")}
        choices={PAGES}
        chosen={page}
        nameOf={(name) => t(`company.${name}`)}
        onChoose={(name) => (companyPage.value = name)}
      />
      {page === "party" && <Party {...props} />}
      {page === "here" && <WhoIsHere art={props.art} visit={props.visit} />}
      {page === "leaders" && <Leaderboards art={props.art} />}
    </Dialog>
  );
}
