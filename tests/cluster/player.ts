/** A player with the TypeScript client. It prints each epoch that it sees and each handler call, and ends at an exit. */
import { Stream } from "hitpoint-client";

const [streamUrl, token] = process.argv.slice(2) as [string, string];
const stream = await Stream.join(streamUrl, token);
let [epoch, hasLeft] = ["", false];
stream.onEnter((touch) => console.log("enter", touch.other.actor), { actor: "P" });
stream.onExit(
  (touch) => {
    console.log("exit", touch.other.actor);
    hasLeft = touch.reason === "separated";
  },
  { actor: "P" },
);
for await (const _ of stream) {
  if (stream.epoch !== epoch) console.log("epoch");
  epoch = stream.epoch;
  if (hasLeft) break;
}
await stream.close();
