import type { FieldError, Problem } from "./protocol.generated.js";

type Refusal = Pick<Problem, "status" | "code" | "detail" | "errors">;

/** A refusal by the server, or a failure to reach it. Unless `code` is `outcome_unknown`, nothing was changed. */
export class HitpointError extends Error {
  override name = "HitpointError";
  /** As in HTTP. */
  readonly status: number;
  /** Stable, for programs. `message` is for people. */
  readonly code: string;
  readonly errors: FieldError[];

  constructor({ status, code, detail, errors }: Refusal, options?: ErrorOptions) {
    super(detail, options);
    this.status = status;
    this.code = code;
    this.errors = errors ?? [];
  }
}

export interface RefusedRows {
  refused: { row: number; error: Problem }[];
  refused_count: number;
}

/** Some rows of a `moveMany` were refused. The others were applied. */
export class MovesRefused extends HitpointError {
  override name = "MovesRefused";
  readonly count: number;
  /** The first 100 refusals, by row. */
  readonly rows: Map<number, HitpointError>;

  constructor({ refused, refused_count }: RefusedRows) {
    const [{ row, error }] = refused;
    super({ ...error, detail: `${refused_count} of the moves were refused, the first in row ${row}: ${error.detail}` });
    this.count = refused_count;
    this.rows = new Map(refused.map((each) => [each.row, new HitpointError(each.error)]));
  }
}

export function invalidInput(field: string, message: string, code = "invalid_input"): HitpointError {
  return new HitpointError({ status: 422, code, detail: `${field}: ${message}`, errors: [{ field, message }] });
}

export function unavailable(code: string, detail: string, options?: ErrorOptions): HitpointError {
  return new HitpointError({ status: 503, code, detail }, options);
}

export function outcomeUnknown(cause: string, options?: ErrorOptions): HitpointError {
  return unavailable("outcome_unknown", `${cause}; it may or may not have been applied`, options);
}

export function staleHandles(): HitpointError {
  const detail = "these handles are from before the level's restart; ask for them again";
  return new HitpointError({ status: 404, code: "stale_handle", detail });
}

export function warn(message: string): void {
  console.warn(`hitpoint: ${message}`);
}
