/** What the page's address says, and the credential. Both are in its fragment, which is never sent to a server. */

const STORED = "hitpoint credential";

export const SERVER = new URL(".", location.href).href;

export interface Claims {
  role: "backend" | "viewer" | "player";
  level?: string;
}

export function linkTo(level?: string): string {
  return `#${new URLSearchParams(level === undefined ? {} : { level })}`;
}

/** Moves a `token` out of the address, so that it isn't copied or bookmarked along with it. */
export function readAddress(): { level?: string; credential?: string } {
  const given = new URLSearchParams(location.hash.slice(1));
  const [level, token] = [given.get("level") || undefined, given.get("token")];
  if (token !== null) {
    keepCredential(token);
    history.replaceState(null, "", linkTo(level));
  }
  const credential = sessionStorage.getItem(STORED) || undefined;
  return { level: level ?? claimsOf(credential).level, credential };
}

/** For as long as this tab is open. */
export function keepCredential(credential: string) {
  sessionStorage.setItem(STORED, credential.trim());
}

/** Only for choosing what to show: the server does the checking. */
export function claimsOf(credential = ""): Claims {
  try {
    const payload = atob(credential.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const { role, level } = JSON.parse(payload);
    if ((role === "viewer" || role === "player") && typeof level === "string") return { role, level };
  } catch {
    // It isn't a token, so it is a key.
  }
  return { role: "backend" };
}
