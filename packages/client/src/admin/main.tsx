import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import "../interface/theme.css";
import { LanguagePicker } from "../interface/language-picker.tsx";
import { Dashboard } from "./dashboard.tsx";
import { say } from "./say.ts";
import { SignIn } from "./sign-in.tsx";
import { isSignedIn } from "./sign-in-token.ts";
import "./admin.css";

function AdminPage(): JSX.Element {
  const title = say("title");
  useEffect(() => {
    document.title = title;
  }, [title]);
  if (isSignedIn()) return <Dashboard />;
  return (
    <main class="door paper">
      <h1>{title}</h1>
      <SignIn />
      <LanguagePicker />
    </main>
  );
}

render(<AdminPage />, document.body);
