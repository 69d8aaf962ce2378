import { chromium } from "@playwright/test";
import { App, expect, numbered, test } from "./support.js";

test("a browser killed a second after a seal, minutes into a game, loses nothing", async ({ site }, testInfo) => {
  test.setTimeout(420_000);
  const launch = () =>
    chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      executablePath: process.env.CHROMIUM,
      reducedMotion: "reduce",
    });
  let context = await launch();
  const app = new App(context.pages()[0], site.url);
  await app.start(["X", "Y"], { title: "Deleted" });
  await app.start(numbered(4), { title: "Killed" });
  const address = app.page.url();

  // Chromium flushes localStorage ever more rarely while a page keeps writing, so this takes time.
  const typed = [];
  for (let turn = 0; turn < 27; turn++) {
    await app.page.waitForTimeout(4500);
    typed.push(String(turn + 1));
    await app.seal(typed.at(-1));
    if (turn % 4 === 3) {
      await app.reveal();
      await app.button("Next round").click();
    }
    if (turn === 25) {
      await app.home();
      await app.button("Delete Deleted").click();
      await app.button("Delete").click();
      await app.button("Resume Killed").click();
    }
  }
  await app.page.waitForTimeout(1000);
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of its own process group.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  context = await launch();
  const reopened = new App(context.pages()[0], address);
  await reopened.page.goto(`${site.url}icon-192.png`);
  const heads = Object.entries(await reopened.storage()).filter(([key]) => key.includes(":game:"));
  const intact = heads.some(([, head]) => JSON.parse(head).open_slots === "25 26 27");
  testInfo.annotations.push({
    type: "localStorage alone",
    description: intact ? "had everything" : "had lost numbers",
  });
  console.log(`After the kill, localStorage alone ${testInfo.annotations.at(-1).description}.`);

  await reopened.open();
  await expect(reopened.heading("Student 4, your turn")).toBeVisible();
  await reopened.reveal();
  expect((await reopened.history()).map((row) => row.guess).filter(Boolean)).toEqual(typed);
  await reopened.home();
  await expect(reopened.page.locator(".game-name")).toHaveText(["Killed"]);
  await context.close();
});

test("the journal restores whatever localStorage has lost", async ({ app, page }) => {
  await app.start(numbered(3));
  await app.seal("10");
  const early = await app.storage();
  await app.play(["20", "30"]);
  for (const kept of [early, {}]) {
    await page.evaluate((records) => {
      localStorage.clear();
      Object.assign(localStorage, records);
    }, kept);
    await page.reload();
    await expect(app.heading("G = 12.36")).toBeVisible();
  }
});
