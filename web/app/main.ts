import { createApp } from "./create-app.tsx";
import { games, loadEngine } from "./games.ts";

createApp({ title: "Baize", games, loadEngine }, document.getElementById("page") ?? document.body);
