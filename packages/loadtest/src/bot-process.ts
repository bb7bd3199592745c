import { type Brief, Troop } from "./bots/troop.ts";

export type TroopCall = "scout" | "ramp" | "read" | "whereabouts" | "stop";

/** The brief comes first. It holds the token, which is why it is no argument. */
process.once("message", (brief: Brief) => {
  const troop = new Troop(brief);
  process.on("message", async ({ id, call }: { id: number; call: TroopCall }) => {
    process.send?.({ id, result: await troop[call]() });
  });
});

process.on("disconnect", () => process.exit());
// Ctrl-C reaches this process too, but it is for the parent to wind the run up.
process.on("SIGINT", () => {});
