/** Follows one level for as long as it is on the page, through lost connections, restarts and its own deletion. */

import {
  type GroupInfo,
  HitpointError,
  type Level,
  type LevelInfo,
  type PlayerInfo,
  type ProfileInfo,
  type Stream,
  type SurveyResult,
  type Tick,
} from "hitpoint-client";
import { listed, pause } from "../polling";
import { isRefusal } from "../wording";
import { Log } from "./log";
import type { Dimensions } from "./survey";

export interface Audience {
  survey(survey: SurveyResult, dimensions: Dimensions): void;
  tick(tick: Tick): void;
}

const TOKEN_ENDED = "this level has been deleted, and its tokens ended with it";
const FACTS_MS = 1000;
const RETRY_MS = 1000;
const LATE_MS = 100;
/** A level that isn't ticking can still be edited. */
const IDLE_SURVEY_MS = 250;
/** A survey reads every collider during the level's turn, so a huge level is asked less often. */
const REST_MS_A_COLLIDER = 0.0003;
/** Packing what moved costs the level about a fifth of this, which leaves it most of its time for the game. */
const REST_MS_A_BYTE = 25e-6;

export class Feed {
  log = new Log();
  epoch?: string;
  info?: LevelInfo;
  profiles: ProfileInfo[] = [];
  groups: GroupInfo[] = [];
  players: PlayerInfo[] = [];
  tick = 0;
  overloadedBy?: string;
  /** More colliders are on their way. */
  loading = true;
  /** Why the level isn't live just now. */
  trouble?: unknown;
  private askedAt = -Infinity;
  private answered = true;
  private readonly stopping = new AbortController();

  constructor(readonly level: Level) {}

  /** Ticks and a survey's answer come in order, so a late answer means that ticks are waiting to be read. */
  get isBehind(): boolean {
    return !this.answered && !this.trouble && performance.now() - this.askedAt > LATE_MS;
  }

  async run(audience: Audience) {
    const { signal } = this.stopping;
    while (!signal.aborted && !isRefusal(this.trouble)) {
      try {
        await this.follow(audience);
      } catch (error) {
        const wasDeleted = this.trouble instanceof HitpointError && this.trouble.status === 404;
        this.trouble = wasDeleted && isRefusal(error) ? new HitpointError({ ...error, detail: TOKEN_ENDED }) : error;
        await pause(RETRY_MS);
      }
    }
  }

  stop() {
    this.stopping.abort();
  }

  async setPaused(paused: boolean) {
    this.info = await this.level.update({ paused });
  }

  async step() {
    if (this.info?.clock === "fixed" && !this.info.paused) await this.setPaused(true);
    await this.level.step();
  }

  private async follow(audience: Audience) {
    await this.learnFacts();
    const stream = await this.level.stream({ stay_every: 0, reconnect_for: Infinity, signal: this.stopping.signal });
    this.trouble = undefined;
    // A stream ends when its level is deleted, so this one is of a new level with the same id.
    if (this.epoch !== undefined && this.epoch !== stream.epoch) this.log = new Log();
    this.epoch = stream.epoch;
    stream.onStatus((_, cause) => {
      this.trouble = cause;
    });
    stream.onTick((tick) => {
      this.overloadedBy = tick.overloadedBy;
      this.log.add(tick);
      audience.tick(tick);
    });
    this.keepFactsFresh(stream);
    try {
      await this.keepSurveying(stream, audience);
    } finally {
      await stream.close();
    }
  }

  /** One survey is under way at a time, and the next waits for a frame. So poses come no faster than they are drawn. */
  private async keepSurveying(stream: Stream, audience: Audience) {
    let bytes = 0;
    for (;;) {
      await new Promise(requestAnimationFrame);
      const isNews = stream.tick !== this.tick;
      const earned = REST_MS_A_COLLIDER * (this.info?.colliders ?? 0) + REST_MS_A_BYTE * bytes;
      const rest = Math.max(isNews ? 0 : IDLE_SURVEY_MS, earned);
      if (!this.loading && performance.now() - this.askedAt < rest) continue;
      [this.askedAt, this.answered] = [performance.now(), false];
      try {
        const survey = await stream.survey();
        [this.tick, this.loading] = [survey.tick, survey.more];
        bytes = survey.poses.length + survey.contacts.length;
        audience.survey(survey, stream.dimensions);
      } catch (error) {
        // The stream couldn't be resumed. Its successor's first survey starts afresh.
        if (!(error instanceof HitpointError && error.code === "outcome_unknown")) throw error;
      } finally {
        this.answered = true;
      }
    }
  }

  private async keepFactsFresh(stream: Stream) {
    while (stream.status !== "closed") {
      await pause(FACTS_MS);
      // Whatever makes this fail also reaches the stream, which reports it.
      if (stream.status === "open" && !document.hidden) await this.learnFacts().catch(() => {});
    }
  }

  private async learnFacts() {
    const { level } = this;
    this.info = await level.info();
    const [profiles, groups] = await Promise.all([listed(level.profiles()), listed(level.groups())]);
    this.groups = groups;
    this.players = await listed(level.players());
    // A new list redraws the matrix and the picture.
    if (JSON.stringify(profiles) !== JSON.stringify(this.profiles)) this.profiles = profiles;
  }
}
