/** A stored page may be from before an upgrade. Its game is saved, so a reload loses nothing. */
export function reloadWhenOutdated() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => location.reload());
  // The update fails if the server is still out of reach.
  addEventListener("online", async () => (await workers.ready).update().catch(() => null));
  // Someone else may have logged in since Safari put the page away.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
