import { Bar } from "../panels/bar";

export function SignIn({ problem, onSubmit }: { problem?: string; onSubmit(credential: string): void }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onSubmit(String(new FormData(event.target as HTMLFormElement).get("credential")));
  };
  return (
    <>
      <Bar />
      <form class="sheet sign-in" onSubmit={submit}>
        <h1>Sign in</h1>
        <p>The API key opens every level. A viewer token opens one, to look at. It is kept until this tab is closed.</p>
        <label for="credential">API key or viewer token</label>
        <input id="credential" name="credential" type="password" autocomplete="off" ref={focus} />
        {problem && <p role="alert">{problem}</p>}
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
    </>
  );
}

const focus = (input: HTMLInputElement | null) => input?.focus();
