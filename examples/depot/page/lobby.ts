/** The socket to the game's own backend, and the scores that it sends. Names only ever go into `textContent`. */

interface Ticket {
  id: string;
  token: string;
  stream_url: string;
  /** The backend has gone. */
  over: AbortSignal;
}

interface Player {
  id: string;
  name: string;
  score: number;
  health: number;
  last_hit: string;
}

export const element = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;

export function enter(name: string, lag: string): Promise<Ticket> {
  const socket = new WebSocket(
    new URL(`play?${new URLSearchParams({ name, lag })}`, location.href.replace(/^http/, "ws")),
  );
  const ending = new AbortController();
  socket.onclose = () => {
    ending.abort();
    element("message").textContent = "The game's backend can't be reached. Reload the page to join again.";
  };
  return new Promise((resolve) => {
    socket.onmessage = (first) => {
      const ticket: Ticket = { ...JSON.parse(first.data), over: ending.signal };
      socket.onmessage = (next) => show(JSON.parse(next.data), ticket.id);
      resolve(ticket);
    };
  });
}

function show(players: Player[], id: string) {
  const rows = players
    .toSorted((a, b) => b.score - a.score)
    .map(({ name, score }) => Object.assign(document.createElement("li"), { textContent: `${score} ${name}` }));
  const own = players.find((player) => player.id === id);
  element("scores").replaceChildren(...rows);
  element<HTMLProgressElement>("health").value = own?.health ?? 0;
  element("hit").textContent = own?.last_hit ? `Last hit: ${own.last_hit}` : "";
}
