import { readFileSync } from "node:fs";
import { comeOnline, expectReady, expectVersion, test } from "./host.js";
import { App, expect, FOUR } from "./support.js";

async function installed(page, host) {
  host.publish("one");
  const app = await new App(page, host.url).open();
  await expectReady(page);
  return app;
}

const deleteCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Runs in a worker. Its next write lands only on `letWriteLand()`, after any that follow it, and those end with it. */
function holdNextWrite() {
  const put = Cache.prototype.put;
  Cache.prototype.put = function (...entry) {
    if (self.lateWrite) {
      self.overtaking = put.apply(this, entry);
      return Promise.all([self.overtaking, self.lateWrite]);
    }
    const held = new Promise((letWriteLand) => Object.assign(self, { letWriteLand }));
    self.lateWrite = held.then(() => self.overtaking).then(() => put.apply(this, entry));
    return self.lateWrite;
  };
}

/** Runs in that worker. */
const hasSecondWriter = async () => "overtaking" in self || (await navigator.locks.query()).pending.length > 0;

async function reloadByForce(page) {
  const client = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), client.send("Page.reload", { ignoreCache: true })]);
}

async function expectToStartOffline(app, host, version) {
  host.unplug();
  await app.page.reload();
  await expect(app.button("Start game")).toBeVisible();
  await expectVersion(app.page, version);
  await expectReady(app.page);
}

test("the start screen says that the app is ready only once it is", async ({ page, host }) => {
  host.publish("one");
  let gate;
  host.intercept = async (path) => {
    if (path === "/service-worker.js") gate = host.stall();
  };
  const app = await new App(page, host.url).open();
  await expect.poll(() => gate !== undefined).toBe(true);
  await gate.reached;
  await expect(page.getByText("Getting ready for use offline")).toBeVisible();
  gate.release();
  await expectReady(page);
  await expectToStartOffline(app, host, "one");
});

test("a deleted cache is owned up to, and refilled", async ({ page, host }) => {
  const app = await installed(page, host);
  await app.follow("Sandbox");
  await deleteCaches(page);
  host.unplug();
  await app.home();
  await expect(page.getByText("Not ready for use offline: the site cannot be reached")).toBeVisible();

  host.plugIn();
  await comeOnline(page);
  await expectReady(page);
  await deleteCaches(page);
  await page.reload();
  await expectReady(page);
  await expectToStartOffline(app, host, "one");
});

test("a host that adds to pages, or redirects them, still gives an offline copy", async ({ page, host }) => {
  host.publish("one");
  host.intercept = async (path, response) => {
    if (path === "/guide/") return response.writeHead(308, { location: "/guide/index.html" }).end();
    if (path !== "/") return false;
    const html = readFileSync(`${host.folder}/index.html`, "utf8").replace("</body>", "<!-- served in 3 ms --></body>");
    return response.writeHead(200, { "content-type": "text/html" }).end(html);
  };
  const app = await new App(page, host.url).open();
  await expectReady(page);
  await expectToStartOffline(app, host, "one");
  await page.goto(`${host.url}guide/`);
  await expect(app.heading("Teacher's guide")).toBeVisible();
});

test("an install that fails says why, and is tried again", async ({ page, host }) => {
  host.publish("one");
  host.intercept = async (path, response) => path === "/guide/" && response.end("Please sign in to the Wi-Fi");
  await new App(page, host.url).open();
  await expect(page.getByText("Not ready for use offline: the site sent a wrong file")).toBeVisible();
  host.plugIn();
  await comeOnline(page);
  await expectReady(page);
});

test("a browser with no room, or no service worker, says so", async ({ page, host }) => {
  host.publish("one");
  const client = await page.context().newCDPSession(page);
  await client.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 100_000 });
  await new App(page, host.url).open();
  await expect(page.getByText("Not ready for use offline: this browser has no room")).toBeVisible();

  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.reload();
  await expect(page.getByText("This browser will not keep the app for use offline")).toBeVisible();
});

test("Update now keeps the version that another tab still runs", async ({ page, context, host }) => {
  const app = await installed(page, host);
  const other = await context.newPage();
  await other.goto(host.url);
  await expectReady(other);
  const cacheNames = () => page.evaluate(() => caches.keys());
  const before = await cacheNames();
  host.publish("two");
  await comeOnline(page);
  await app.button("Update now").click();
  await expectVersion(page, "two");
  await expectReady(page);
  expect(await cacheNames()).toEqual(expect.arrayContaining(before));

  await other.close();
  await page.reload();
  await expect.poll(cacheNames).toHaveLength(before.length);
});

test("Update now, while a third version downloads, leaves that one whole", async ({ page, host }) => {
  const app = await installed(page, host);
  host.publish("two");
  await comeOnline(page);
  await expect(app.button("Update now")).toBeVisible();

  host.publish("three");
  const gate = host.stall();
  await comeOnline(page);
  await gate.reached;
  await app.button("Update now").click();
  await expectVersion(page, "two");
  gate.release();
  await expect(app.button("Update now")).toBeVisible();
  host.unplug();
  await app.button("Update now").click();
  await expectVersion(page, "three");
  await expectToStartOffline(app, host, "three");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("Update now is not undone by a check of the copy that began before it", async ({ page, host }) => {
  const app = await installed(page, host);
  const arriving = page.context().waitForEvent("serviceworker");
  host.publish("two");
  await comeOnline(page);
  await expect(app.button("Update now")).toBeVisible();

  // While a version downloads, the first one stays stored, and so could be gone back to.
  const worker = await arriving;
  host.publish("three");
  const gate = host.stall();
  await comeOnline(page);
  await gate.reached;
  await worker.evaluate(holdNextWrite);
  await comeOnline(page);
  await expect.poll(() => worker.evaluate(() => "lateWrite" in self)).toBe(true);
  await app.button("Update now").click();
  await expect.poll(() => worker.evaluate(hasSecondWriter)).toBe(true);
  await worker.evaluate(() => self.letWriteLand());
  await expectVersion(page, "two");
  gate.release();
  await expectToStartOffline(app, host, "two");
});

test("a forced reload is the update, and no older version is offered after it", async ({ page, host }) => {
  const app = await installed(page, host);
  await page.addInitScript(() => {
    const notice = () => {
      window.offered ||= document.querySelector("#app")?.textContent.includes("Update now");
    };
    new MutationObserver(notice).observe(document, { subtree: true, childList: true });
  });
  host.publish("two");
  await reloadByForce(page);
  await expectVersion(page, "two");
  await expectReady(page);
  expect(await page.evaluate(() => window.offered)).toBe(false);
  await expectToStartOffline(app, host, "two");
});

test("an update can be put off, and keeps a typed class list", async ({ page, host }) => {
  const app = await installed(page, host);
  host.publish("two");
  await comeOnline(page);
  await app.button("Not now").click();
  await expect(app.button("Update now")).toBeHidden();
  await page.reload();

  await app.field("Rules").selectOption({ index: 1 });
  const typed = { Players: FOUR.join("\n"), Title: "Econ 101", Rounds: "6" };
  for (const [name, text] of Object.entries(typed)) await app.field(name).fill(text);
  const form = { ...typed, Rules: await app.field("Rules").inputValue() };
  await app.button("Update now").click();
  await expectVersion(page, "two");
  for (const [name, text] of Object.entries(form)) await expect(app.field(name)).toHaveValue(text);
});

test("offline, the one-file download says why it cannot", async ({ page, host }) => {
  const app = await installed(page, host);
  host.unplug();
  await app.link("Download the app as one file, for a USB stick").click();
  await expect(page.getByText("The one-file app could not be downloaded")).toBeVisible();
  host.plugIn();
  const { bytes } = await app.download(app.link("Download the app as one file, for a USB stick"));
  expect(bytes.equals(readFileSync(`${host.folder}/golden-dot.html`))).toBe(true);
});
