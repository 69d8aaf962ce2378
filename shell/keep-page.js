// Has a part's page kept, so that it survives a reload with no network. The host's own offline copy holds it already.
if ("serviceWorker" in navigator && location.protocol.startsWith("http")) {
  addEventListener("load", async () => {
    try {
      if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register("page-keeper.js");
    } catch {
      // The page works without.
    }
  });
}
