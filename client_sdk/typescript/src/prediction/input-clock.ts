/** After a longer stall of this process, the missed ticks are let go. The server would have given up on them. */
const MOST_OVERDUE_MILLISECONDS = 400;
const WATCHED_TICKS = 60;
/** For each input that only waits in the server's buffer, the clock runs this much slower. */
const SLOWING = 0.02;
const MOST_SLOWING = 0.25;

/** Says when an input is due: once a tick, and a little less often while the server has more of them than it needs. */
export class InputClock {
  /** How far it is from the last input to the next, from 0 to 1. */
  phase = 1;
  #next?: number;
  #queued: number[] = [];

  /** `queued` is the number of inputs that a tick left waiting. */
  observe(queued: number): void {
    this.#queued = [...this.#queued.slice(1 - WATCHED_TICKS), queued];
  }

  /** The number of inputs that have come due, up to `most`. */
  take(now: number, tickSeconds: number, most: number): number {
    const surplus = this.#queued.length < WATCHED_TICKS ? 0 : Math.max(Math.min(...this.#queued) - 1, 0);
    const period = 1000 * tickSeconds * (1 + Math.min(SLOWING * surplus, MOST_SLOWING));
    const next = Math.max(this.#next ?? now, now - MOST_OVERDUE_MILLISECONDS);
    const due = Math.max(Math.floor((now - next) / period) + 1, 0);
    this.#next = next + due * period;
    this.phase = due > most ? 1 : Math.min(Math.max(1 - (this.#next - now) / period, 0), 1);
    return Math.max(Math.min(due, most), 0);
  }
}
