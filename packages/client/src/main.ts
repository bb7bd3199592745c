import { h, render } from "preact";
import "./interface/theme.css";
import { App } from "./interface/app.tsx";

render(h(App, null), document.body);
