import type { Platform } from "./platform.js";

const due: (() => void)[] = [];
let channel: MessageChannel | undefined;

export const platform: Platform = {
  openSocket: (url) => new WebSocket(url),
  abandon: (socket) => socket.close(),
  // A timer would do, but a tab in the background gets only one a second.
  afterThisTurn(callback) {
    channel ??= new MessageChannel();
    channel.port1.onmessage ??= () => due.shift()?.();
    due.push(callback);
    channel.port2.postMessage(undefined);
  },
};
