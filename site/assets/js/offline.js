// Installs the service worker, and shows a new build as soon as it has replaced the cached one.
import { ROOT } from "./page.js";

let touched = false;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { once: true });

// Once the reader is at work, the new build waits for the next page.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => touched || location.reload());
}

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "ready";
    if (navigator.onLine) await registration.update();
  } catch {
    // Private windows and plain-HTTP hosts have no service workers; the site then needs its network.
  }
}
