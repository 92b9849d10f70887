import { render } from "preact";
import { App } from "./App";
import { startEngine } from "./engine";
import { startGuessing } from "./guessing";
import { startNavigation } from "./navigation";
import { ask, inTurn } from "./requests";

// Milliseconds. A worker needs this thread in order to start, and the first drawing would hold it.
const HEAD_START = 30;

startEngine();
startNavigation();
startGuessing();
document.body.textContent = "";
setTimeout(() => render(<App />, document.body), HEAD_START);

document.addEventListener("visibilitychange", () => void ask("set_visible", !document.hidden));

// Only once the engine has loaded, so that its files are not downloaded twice side by side.
void inTurn(() => {
  keepForOffline().catch(() => undefined); // Not over plain HTTP, nor where storage is denied.
});

async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
  // An app installed on iOS fails the media query (WebKit bug 264218), and has a flag of its own.
  const isInstalled =
    matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true);
  // In a mere tab, some browsers would ask the player about this.
  if (isInstalled) await navigator.storage.persist();
}
