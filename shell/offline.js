// Keeps the offline copy and offers updates. It works without the WebAssembly, since an update may be what mends
// a crash. src/platform/offline.rs is the other end.
(() => {
  const buildTag = document.querySelector("meta[name=golden-dot-build]");
  const build = buildTag?.getAttribute("content");

  /** @typedef {"not-hosted" | "not-allowed" | "preparing" | "ready" | Problem} State */
  /** @type {State} */
  let copy = build ? "preparing" : "not-hosted";
  let updateReady = false;
  /**
   * After a forced reload the page is newer than the worker, and versions have no order to tell that by. The worker's
   * is known to be no older once it has named this page's version, or has replaced another under this page.
   */
  let workerIsNoOlder = false;
  let reloadWhenAccepted = false;
  let isWatching = false;

  /** @param {State} state */
  function report(state) {
    copy = state;
    dispatchEvent(new Event("golden-dot-offline"));
  }

  /** @param {"status" | "accept"} message */
  async function tellWorker(message) {
    const registration = await navigator.serviceWorker.getRegistration();
    registration?.active?.postMessage(message);
    return Boolean(registration?.active);
  }

  /** @param {{ answers: string, newest: string, accepted: string, whole?: boolean, problem?: Problem }} status */
  function onStatus({ answers, newest, accepted, whole, problem }) {
    if (answers === "accept" && reloadWhenAccepted) return location.reload();
    // A worker that could not install matters unless this page's own version is already kept.
    if (answers === "install") return report(copy === "ready" ? copy : (problem ?? copy));
    if (newest === build || accepted === build) workerIsNoOlder = true;
    // A forced reload has already brought this page to the newest version.
    if (newest === build && accepted !== build && whole) tellWorker("accept");
    updateReady = newest !== build && workerIsNoOlder && !problem;
    if (newest !== build && accepted === build) report("ready");
    else if (problem) report(problem);
    else report(workerIsNoOlder ? "ready" : copy);
  }

  /** Asks again each time, because the copy can be deleted, and a classroom tab may stay open for weeks. */
  async function check() {
    let isInstalled = false;
    try {
      isInstalled = await tellWorker("status");
      if (!isInstalled && copy === "ready") report("preparing");
      const registration = await navigator.serviceWorker.register("./service-worker.js");
      if (isInstalled) await registration.update();
    } catch (error) {
      // An installed worker answers for itself.
      if (!isInstalled) report(error instanceof TypeError ? "no-network" : "not-allowed");
    }
  }

  function start() {
    // A sandboxed frame has the property, but throws when it is read.
    if (!("serviceWorker" in navigator) || self.origin === "null") return report("not-allowed");
    navigator.serviceWorker.onmessage = ({ data }) => onStatus(data);
    navigator.serviceWorker.oncontrollerchange = () => {
      workerIsNoOlder = true;
      tellWorker("status");
    };
    isWatching = true;
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    check();
  }

  async function acceptUpdate() {
    reloadWhenAccepted = true;
    if (!(await tellWorker("accept"))) location.reload();
  }

  Object.assign(Reflect.get(window, "goldenDot"), {
    offlineCopy: () => copy,
    checkOfflineCopy: () => isWatching && check(),
    isUpdateReady: () => updateReady,
    acceptUpdate,
  });
  // A little after the first screen, so that filling the offline copy does not slow it.
  if (build) addEventListener("golden-dot-shown", () => setTimeout(start, 500), { once: true });
})();
