import { type IRoomCache, LocalDriver, LocalPresence, type Presence } from "colyseus";

/** Messages to every process. None of these rejects: a message that cannot be sent is lost. */
export type Broadcasts = Pick<Presence, "publish" | "subscribe" | "unsubscribe">;

/** What joins the processes. It is all that differs between a cluster and a lone process. */
export interface Backbone {
  presence: Presence;
  /** This process's own rooms. */
  driver: LocalDriver;
  /** The rooms that other processes have listed, whether or not those still run. */
  otherRooms(): Promise<IRoomCache[]>;
  /** Waits until no other process holds the name. Disposing of the result lets it go. */
  hold(name: string): Promise<Disposable | undefined>;
  /** Makes the list of rooms true again for this process, and strikes out the rooms of those that are gone. */
  mendList(isGone: (processId: string) => boolean): void;
  /** Tells of each broken connection, with which messages may have been lost. */
  onBreak(listener: () => void): void;
  close(): void;
}

/** A lone process has nobody to wait for, and loses nothing on the way to itself. */
export function loneBackbone(): Backbone {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    otherRooms: async () => [],
    hold: async () => undefined,
    mendList: () => {},
    onBreak: () => {},
    close: () => {},
  };
}
