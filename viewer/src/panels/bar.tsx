import type { ComponentChildren } from "preact";
import { linkTo } from "../address";

export function Bar({ signOut, children }: { signOut?: () => void; children?: ComponentChildren }) {
  return (
    <header class="bar">
      <a class="brand" href={linkTo()} title="All levels">
        <img src="viewer/icon.svg" alt="" />
        Hitpoint
      </a>
      {children}
      {signOut && (
        <button type="button" class="quiet sign-out" onClick={signOut}>
          Sign out
        </button>
      )}
    </header>
  );
}
