/** All that differs between Node and browsers. Bundlers pick one by the `browser` field of package.json. */

export interface Platform {
  openSocket(url: string): Socket;
  /** Gives up on a socket without waiting for the other end, where the platform can. */
  abandon(socket: Socket): void;
  /** Calls back once this turn of the event loop, and every promise that it resolved, has run. */
  afterThisTurn(callback: () => void): void;
}

export type Socket = Pick<
  WebSocket,
  "binaryType" | "readyState" | "onopen" | "onmessage" | "onerror" | "onclose" | "send" | "close"
>;
