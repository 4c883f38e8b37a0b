import WebSocket from "ws";
import type { Platform, Socket } from "./platform.js";

export const platform: Platform = {
  // Node 20 has no WebSocket of its own. Replies are never split, so a message has no limit.
  openSocket: (url) => new WebSocket(url, { perMessageDeflate: false, maxPayload: 0 }) as unknown as Socket,
  abandon: (socket) => (socket as unknown as WebSocket).terminate(),
  afterThisTurn: (callback) => setImmediate(callback),
};
