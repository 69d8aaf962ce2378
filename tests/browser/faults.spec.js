import { readFileSync } from "node:fs";
import { blockStorage, fillStorage, ROUND, withoutMirror } from "./storage-faults.js";
import { App, expect, FOUR, inProject, test } from "./support.js";

test("with storage full, play goes on, nothing saved is harmed, and saving resumes", async ({ app, page }) => {
  await app.start(FOUR, { title: "Full" });
  await app.play(ROUND);
  await app.button("Next round").click();
  await fillStorage(page);
  const before = await app.storage();
  await app.play(ROUND);
  await expect(page.getByText("storage is full")).toBeVisible();
  expect(await app.storage()).toEqual(before);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await app.home();
  await app.follow("Back to the game");
  await page.evaluate(() => localStorage.removeItem("neighbour"));
  await expect(page.getByText("storage is full")).toBeHidden();
  await page.reload();
  expect(await app.guesses()).toHaveLength(8);
});

test("with storage blocked, the game is played in memory and rescued whole", async ({ app, page, browser }) => {
  await blockStorage(app);
  await app.open();
  expect(await app.storage().catch(String)).toContain("SecurityError");
  await expect(page.getByText("games will not be saved")).toBeVisible();
  await app.start(FOUR);
  await app.play(ROUND);
  await app.button("Next round").click();
  await app.seal("41.5");
  await expect(page.getByText("this browser blocks storage")).toBeVisible();
  const rescue = await app.download(app.button("Download backup, with sealed numbers"));

  const other = await new App(await browser.newPage(), app.url).open();
  await other.importFile(rescue.text, rescue.name);
  await other.button("Import").click();
  await other.seal("7");
  await other.revealAnyway();
  expect((await other.guesses()).slice(3)).toEqual(["李明=90", "Ada=41.5", "Bo=7"]);
  await other.page.close();
});

for (const [what, part, damage, cause] of [
  ["damaged head", ":game:", (text) => text.slice(0, 40), "Its main record is damaged"],
  ["damaged round", ":1.0", (text) => text.replace("10 20", "10 2x"), "Round 1 is damaged"],
  [
    "newer format",
    ":game:",
    (text) => text.replace(/"format":\d+/, '"format":7'),
    "newer version of Golden Dot (format 7)",
  ],
]) {
  test(`a game with a ${what} and no mirror is left untouched and offered as a download`, async ({ app, page }) => {
    await withoutMirror(page);
    await app.start(FOUR, { title: "Broken" });
    await app.play(ROUND);
    const [key, text] = Object.entries(await app.storage()).find(([key]) => key.includes(part));
    const address = page.url();
    await app.start(["X", "Y"], { title: "Sound" });
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, damage(text)]);
    const before = await app.storage();

    await page.goto(address);
    await page.reload();
    await expect(app.main).toContainText(cause);
    expect(JSON.parse((await app.download(app.button("Download its data"))).text).records[key]).toBe(damage(text));
    expect(await app.storage()).toEqual(before);
    await app.follow("All games");
    await app.button("Resume Sound").click();
    await expect(app.heading("X, your turn")).toBeVisible();
  });
}

for (const writes of [0, 1, 2]) {
  test(`a tab that dies after ${writes} of a reveal's two writes opens just before or after it`, async ({
    app,
    page,
    context,
  }) => {
    await app.start(FOUR);
    await app.seal(...ROUND);
    // The tab is stopped in the debugger at that write, and never runs again.
    const client = await context.newCDPSession(page);
    await client.send("Debugger.enable");
    const stopped = new Promise((resolve) => client.once("Debugger.paused", resolve));
    await page.evaluate((writes) => {
      const { setItem } = Storage.prototype;
      const pauseAfter = new Function("done", `if (done === ${writes}) debugger;`);
      let done = 0;
      Storage.prototype.setItem = function (...record) {
        pauseAfter(done);
        setItem.apply(this, record);
        pauseAfter(++done);
      };
      // In a task of its own, so that this call returns before the page stops.
      setTimeout(() => document.querySelector("button.gold").click());
    }, writes);
    await stopped;
    const next = new App(await context.newPage(), page.url());
    await next.page.goto(`${app.url}manifest.webmanifest`);
    const records = async () => Object.keys(await next.storage()).filter((key) => !key.includes("set-up"));
    await expect.poll(records).toHaveLength(writes === 0 ? 2 : 3);
    client.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");

    await next.open();
    if (writes < 2) await next.reveal();
    await expect(next.heading("G = 23.18")).toBeVisible();
    expect(await next.guesses()).toHaveLength(4);
  });
}

test("a second tab follows live and can take over, and a projector window has no field", async ({
  app,
  page,
  context,
}) => {
  await app.start(FOUR);
  const second = await new App(await context.newPage(), page.url()).open();
  await expect(second.page.getByText("This tab only follows")).toBeVisible();
  await app.follow("Settings");
  const [popup] = await Promise.all([page.waitForEvent("popup"), app.button("Open projector window").click()]);
  const projector = new App(popup);
  await app.follow("Play");

  await app.seal("73.737373");
  for (const follower of [second, projector]) {
    await expect(follower.heading("1 of 4 sealed")).toBeVisible();
    await expect(follower.main.locator("input, button")).toHaveCount(0);
    expect(await follower.everythingShown()).not.toContain("737373");
  }
  await second.button("Take over").click();
  await expect(app.number).toHaveCount(0);
  await second.play(["20", "30", "40"]);
  for (const follower of [app, projector]) await expect(follower.heading("G = 25.3")).toBeVisible();
  expect(await app.guesses()).toHaveLength(4);

  // With nobody else holding the game, the projector still does not take it.
  await projector.follow("History");
  await second.page.close();
  await popup.reload();
  await projector.follow("Play");
  await expect(projector.heading("G = 25.3")).toBeVisible();
  await expect(projector.button("Next round").or(projector.button("Take over"))).toHaveCount(0);
});

test("a panic shows a plain page that hands over saved and unsaved games", async ({ page, site, browser }) => {
  const app = new App(page, site.url);
  await app.start(FOUR, { title: "Crashed" });
  await app.play(ROUND);
  await app.button("Next round").click();
  await fillStorage(page);
  await app.seal("41.5");
  await expect(page.getByText("storage is full")).toBeVisible();
  await page.evaluate(() => {
    Document.prototype.createElement = new Proxy(Document.prototype.createElement, {
      apply: (create, document, [tag]) =>
        tag === "a" ? create.call(document, tag) : create.call(document, "not a tag"),
    });
  });
  await app.follow("History");
  await expect(app.heading("Golden Dot has stopped")).toBeVisible();
  const rescue = await app.download(page.getByRole("button", { name: "Download saved games" }));
  expect(rescue.text).toContain("41.5");

  const other = await new App(await browser.newPage(), site.url).open();
  await other.importFile(rescue.text, rescue.name);
  await expect(other.main).toContainText("2 games to restore");
  await other.page.close();
});

test("a browser without WebAssembly or JavaScript gets a message", async ({ page, site, browser }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("It needs a browser with WebAssembly")).toBeVisible();

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(site.url);
  await expect(plain.getByRole("heading", { name: "Golden Dot needs JavaScript" })).toBeVisible();
  await plain.close();
});

test("deleting asks first, can be undone, and otherwise lasts", async ({ app, page }) => {
  await app.start(FOUR, { title: "Old" });
  await app.play(ROUND);
  await app.home();
  const before = await app.storage();
  const remove = async () => {
    await app.button("Delete Old").click();
    await app.button("Delete").click();
    await expect(app.button("Delete Old")).toHaveCount(0);
  };
  await remove();
  await app.button("Undo").click();
  expect(await app.storage()).toEqual(before);
  await remove();
  await page.goBack();
  await expect(app.main).toContainText("no such game");
  await app.button("Undo").click();
  await expect(app.button("Next round")).toBeVisible();
  await app.home();
  await page.reload();
  await remove();
  await app.start(["X", "Y"], { title: "New" });
  await app.home();
  await page.reload();
  await app.button("Resume New").click();
  await app.home();
  await expect(page.locator(".games li")).toHaveCount(1);
});

test("backups go out and come back, and overwrite nothing", async ({ app, page }) => {
  await app.open();
  await app.importFile(readFileSync(inProject("tests/saved/format-1.json")), "old.json");
  await app.button("Import").click();
  await expect(app.heading("Omar, your turn")).toBeVisible();
  const csv = (await app.download(app.button("Export CSV"))).text;
  await app.start(FOUR, { title: "Second" });
  await app.home();
  const backup = await app.download(app.button("Back up all"));
  await expect(page.getByText("It leaves out numbers that are sealed")).toBeVisible();
  expect(backup.text).not.toContain("12.5");

  await app.importFile(backup.text.slice(0, -30), backup.name);
  await expect(app.main).toContainText("This backup is cut off");
  await app.button("Cancel").click();
  const before = await app.storage();
  await app.importFile(backup.text, backup.name);
  await app.button("Import").click();
  await expect(page.locator(".games li")).toHaveCount(4);
  expect(await app.storage()).toMatchObject(before);
  for (const title of ["Section B 黄金点", "Section B 黄金点 (restored)"]) {
    await app.follow(title);
    expect((await app.download(app.button("Export CSV"))).text).toBe(csv);
    await app.home();
  }
});
