import { render } from "preact";
import "../interface/theme.css";
import { SignIn } from "./sign-in.tsx";

render(<SignIn />, document.body);
