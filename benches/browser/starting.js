// A first visit: when the headline shows, when a field takes input, and when the app runs.
import { serve } from "../../scripts/lib/serve.mjs";
import { inProject } from "../../tests/browser/support.js";
import { ratio } from "./cases.js";
import { importGame } from "./games.js";
import { freshApp, interleave, median } from "./timing.js";

/**
 * @import { Browser, BrowserContextOptions } from "@playwright/test"
 * @import { Case } from "./cases.js"
 * @typedef {Record<keyof Window["milestones"], number>} Times
 */

// Cold starts vary far more than anything else does.
const RUNS = 41;
const SLOW_RUNS = 5;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/**
 * @param {Browser} browser
 * @param {string} address
 * @param {{ storage?: BrowserContextOptions["storageState"], isSlow?: boolean }} options
 * @returns {() => Promise<Times>}
 */
const coldStart =
  (browser, address, { storage, isSlow = false } = {}) =>
  async () => {
    // Filling a profile warms it, so every case gets something.
    const origin = { origin: new URL(address).origin, localStorage: [{ name: "a", value: "b" }] };
    const app = await freshApp(browser, address, storage ?? { cookies: [], origins: [origin] });
    if (isSlow) {
      const client = await app.page.context().newCDPSession(app.page);
      await client.send("Network.enable");
      await client.send("Network.emulateNetworkConditions", SLOW_LINE);
    }
    await app.open();
    const times = await app.page.evaluate(async () => {
      const { headline, field, running } = window.milestones;
      return { headline: await headline, field: await field, running: await running };
    });
    await app.page.context().close();
    return times;
  };

/** @type {(runs: Times[]) => Times} */
const medians = (runs) => ({
  headline: median(runs.map((run) => run.headline)),
  field: median(runs.map((run) => run.field)),
  running: median(runs.map((run) => run.running)),
});

/** @type {(line: string, app: Times, empty: Times) => ReturnType<typeof ratio>[]} */
const rows = (line, app, empty) => [
  ratio(`Headline and rules painted ${line}, against an empty Leptos page`, app.headline, empty.running, 1),
  ratio(`The box for names takes input ${line}, against that page`, app.field, empty.running, 2),
  ratio(`The whole app runs ${line}, against that page`, app.running, empty.running),
];

/** @type {Case} */
export async function start({ browser, url, emptyUrl }) {
  const host = await (await freshApp(browser, url)).open();
  for (let game = 0; game < 50; game++) {
    await importGame(host, 30, 10);
    await host.home();
  }
  const storage = await host.page.context().storageState({ indexedDB: true });
  await host.page.context().close();

  const cases = [emptyUrl, url].map((address) => coldStart(browser, address));
  const runs = await interleave(RUNS, [...cases, coldStart(browser, url, { storage })]);
  const [empty, app, fifty] = runs.map(medians);
  return [
    ...rows("on loopback", app, empty),
    ratio("The whole app runs with 50 saved games, against none", fifty.running, app.running, 1.2),
  ];
}

/** @type {Case} */
export async function slowStart({ browser }) {
  const folders = [inProject("target/empty-page/dist"), inProject("dist")];
  const sites = await Promise.all(folders.map((folder) => serve(folder, { gzip: true })));
  const cases = sites.map(({ url }) => coldStart(browser, url, { isSlow: true }));
  const [empty, app] = (await interleave(SLOW_RUNS, cases)).map(medians);
  for (const site of sites) site.close();
  return rows("at 1.6 Mbps", app, empty);
}
