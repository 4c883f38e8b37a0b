import type { AddressInfo } from "node:net";
import { defineRoom, defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { uploadMap } from "./map.js";
import { CoinRush } from "./room.js";

await uploadMap().catch((error) => {
  console.error(`Hitpoint has to be running (make serve), at HITPOINT_URL if that is set: ${error.message}`);
  process.exit(1);
});

const transport = new WebSocketTransport();
const server = defineServer({ transport, greet: false, rooms: { coin_rush: defineRoom(CoinRush) } });
await server.listen(Number(process.env.PORT ?? 2567), "127.0.0.1");
const bound = transport.server?.address() as AddressInfo;
console.log(`coin_rush is on http://${bound.address}:${bound.port}`);
