/** Joining through the game's own backend, and the news that it then sends. Names only ever go into `textContent`. */

interface Ticket {
  id: string;
  token: string;
  stream_url: string;
}

interface News {
  scores: { name: string; score: number }[];
  health: number;
  last_hit: string;
}

export const element = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;

export async function enter(name: string, lag: string): Promise<Ticket> {
  const answer = await fetch(`play?${new URLSearchParams({ name, lag })}`, { method: "POST" });
  if (!answer.ok) throw new Error(`The game's backend answered ${answer.status}. Reload the page to try again.`);
  return answer.json();
}

export function showNews({ data }: { data?: unknown }) {
  const { scores, health, last_hit } = data as News;
  const rows = scores
    .toSorted((a, b) => b.score - a.score)
    .map(({ name, score }) => Object.assign(document.createElement("li"), { textContent: `${score} ${name}` }));
  element("scores").replaceChildren(...rows);
  element<HTMLProgressElement>("health").value = health;
  element("hit").textContent = last_hit ? `Last hit: ${last_hit}` : "";
}
