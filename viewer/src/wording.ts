import { HitpointError } from "hitpoint-client";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")}\u00a0${noun}${amount === 1 ? "" : "s"}`;
}

/** Three decimals, unless that would make something small look like nothing. */
export function decimal(value: number): string {
  const size = Math.abs(value);
  return String(Number(size < 0.01 && size > 1e-9 ? value.toPrecision(2) : value.toFixed(3)));
}

export function numbers(value: number | readonly number[]): string {
  return [value].flat().map(decimal).join(", ");
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
}

export function messageOf(error: unknown): string {
  if (error instanceof HitpointError && ["connection_failed", "unexpected_answer"].includes(error.code))
    return "The server can't be reached. Trying again…";
  return sentence(error instanceof Error ? error.message : String(error));
}

/** Another credential might get further. */
export function isRefusal(error: unknown): error is HitpointError {
  if (!(error instanceof HitpointError)) return false;
  return error.status === 401 || error.status === 403 || error.errors[0]?.field === "token";
}
