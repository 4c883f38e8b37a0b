import { Client } from "hitpoint-client";
import { render } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { claimsOf, keepCredential, readAddress, SERVER } from "./address";
import { LevelList } from "./pages/level-list";
import { LevelPage } from "./pages/level-page";
import { SignIn } from "./pages/sign-in";
import { Bar } from "./panels/bar";
import { isRefusal, messageOf } from "./wording";

function Viewer() {
  const [{ level, credential }, setAddress] = useState(readAddress);
  const [refusal, setRefusal] = useState<unknown>();
  const [crash, recover] = useErrorBoundary();
  const reread = () => {
    setRefusal(undefined);
    setAddress(readAddress());
    recover();
  };
  const present = (given: string) => {
    keepCredential(given);
    reread();
  };
  useEffect(() => addEventListener("hashchange", reread), []);
  useEffect(() => {
    document.title = level === undefined ? "Hitpoint" : `${level} · Hitpoint`;
  }, [level]);

  const fault = refusal ?? crash;
  if (isRefusal(fault)) return <SignIn problem={credential && messageOf(fault)} onSubmit={present} />;
  if (claimsOf(credential).role === "player")
    return <SignIn problem="That is a player's token. The viewer needs a viewer's token." onSubmit={present} />;
  if (fault)
    return (
      <>
        <Bar />
        <main class="sheet">
          <p role="alert">{messageOf(fault)}</p>
        </main>
      </>
    );
  const signOut = credential ? () => present("") : undefined;
  return <Page key={`${level}/${credential}`} {...{ level, credential, signOut }} onRefusal={setRefusal} />;
}

interface PageProps {
  level?: string;
  credential?: string;
  signOut?: () => void;
  onRefusal(error: unknown): void;
}

function Page({ level, credential, ...shared }: PageProps) {
  const client = useMemo(() => new Client(SERVER, credential), []);
  if (level === undefined) return <LevelList client={client} {...shared} />;
  return <LevelPage client={client} id={level} mayControl={claimsOf(credential).role === "backend"} {...shared} />;
}

document.body.replaceChildren();
render(<Viewer />, document.body);
