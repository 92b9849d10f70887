// Keeping the site for play without a network, and the player's games from being deleted.

import { keep, recall } from "./memory";
import { label } from "./options";
import { screen, warning } from "./state";

const FIRST_REMINDER = 3; // Games that have ended.
const GAMES_BETWEEN_REMINDERS = 20;

/** An app installed on iOS fails the media query (WebKit bug 264218), and has a flag of its own. */
function isInstalled(): boolean {
  const hasFlag = "standalone" in navigator && navigator.standalone === true;
  return hasFlag || matchMedia("(display-mode: standalone)").matches;
}

export async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
  // In a mere tab, some browsers would ask the player about this.
  if (isInstalled()) await navigator.storage.persist();
}

/** Safari deletes the data of a site that is not installed, after seven days without a visit. */
export function startReminding(): void {
  if (isInstalled() || !navigator.vendor.startsWith("Apple")) return;
  let running = "";
  screen.subscribe(({ key, ending }) => {
    if (ending && key === running) countEnding();
    running = ending ? "" : key;
  });
}

function countEnding(): void {
  const count = Number(recall("localStorage", "endings")) + 1;
  keep("localStorage", "endings", count);
  if (count % GAMES_BETWEEN_REMINDERS === FIRST_REMINDER) warning.value = label("KEEP_SAFE");
}
