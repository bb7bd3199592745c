import { Client, type Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import type { Aid, Glimpse, TableMessages, TableReplies, TableSeat } from "@surefoot/protocol";
import { hearHost } from "../../host/barrier.ts";

/** A search may wait behind several others, each with its own time limit. */
const PATIENCE_MS = 120_000;

/** One stay in a table's room. It never reconnects. */
export class TableLink {
  readonly company = signal<Glimpse[]>([]);
  readonly watched = signal<Glimpse | undefined>(undefined);
  readonly isOpen = signal(true);
  private readonly room: Room;
  private watchedId: number | undefined;

  static async open(seat: Extract<TableSeat, { seat: unknown }>["seat"]): Promise<TableLink> {
    return new TableLink(await new Client(new URL(".", location.href).href).consumeSeatReservation(seat));
  }

  private constructor(room: Room) {
    hearHost(room);
    this.room = room;
    room.reconnection.enabled = false;
    room.onLeave(() => (this.isOpen.value = false));
    room.onMessage("company", (company: Glimpse[]) => (this.company.value = company));
    room.onMessage("watched", (glimpse: Glimpse | null) => {
      this.watched.value = glimpse?.id === this.watchedId ? (glimpse ?? undefined) : undefined;
    });
  }

  onAided(listener: (aid: Aid) => void): void {
    this.room.onMessage("aided", listener);
  }

  send<Type extends keyof TableMessages>(type: Type, message: TableMessages[Type]): void {
    if (this.isOpen.value) this.room.send<unknown>(type, message);
  }

  /** Undefined if the link has closed or is found dead. */
  async ask<Type extends keyof TableReplies>(
    type: Type,
    message: TableMessages[Type],
  ): Promise<TableReplies[Type] | undefined> {
    try {
      return await this.room.request<unknown, TableReplies[Type]>(type, message, { timeout: PATIENCE_MS });
    } catch {
      this.close();
      return undefined;
    }
  }

  watch(glimpse: Glimpse | undefined): void {
    if (glimpse?.id !== this.watchedId) this.send("watch", { id: glimpse?.id });
    this.watchedId = glimpse?.id;
    this.watched.value = glimpse;
  }

  close(): void {
    this.isOpen.value = false;
    this.room.connection.close();
  }
}
