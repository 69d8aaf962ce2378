import { cpSync, rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { inMirror } from "./storage-faults.js";
import { App, expect, numbered, test } from "./support.js";

const openSlots = (records) =>
  Object.entries(records).flatMap(
    ([key, head]) => (key.includes(":game:") && head.match(/"open_slots":"(.*?)"/)?.[1]) || [],
  );

async function kill(context) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of its own process group.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

// Chromium may keep localStorage in memory for a minute. Putting its earlier files back after the kill is the worst
// that this can come to, and it does not depend on when Chromium happened to write.
test("a browser that is killed before localStorage reaches the disk loses nothing", async ({ site }, testInfo) => {
  const [profile, earlier] = [testInfo.outputPath("profile"), testInfo.outputPath("earlier")];
  const onDisk = `${profile}/Default/Local Storage`;
  const launch = async () => {
    const options = { executablePath: process.env.CHROMIUM, reducedMotion: "reduce" };
    return new App((await chromium.launchPersistentContext(profile, options)).pages()[0], site.url);
  };

  let app = await launch();
  await app.start(["X", "Y"], { title: "Deleted" });
  await app.start(numbered(4), { title: "Killed" });
  await app.seal("1");
  await expect(app.heading("Student 2, your turn")).toBeVisible();
  await app.page.context().close();
  cpSync(onDisk, earlier, { recursive: true });

  app = await (await launch()).open();
  await app.button("Delete Deleted").click();
  await app.button("Delete").click();
  await app.button("Resume Killed").click();
  await app.play(["2", "3", "4"], ["5", "6", "7", "8"]);
  await app.button("Next round").click();
  await app.seal("9", "10", "11");
  await expect.poll(async () => openSlots(await inMirror(app.page))).toEqual(["9 10 11"]);
  await kill(app.page.context());
  rmSync(onDisk, { recursive: true });
  cpSync(earlier, onDisk, { recursive: true });

  app = await launch();
  await app.page.goto(`${site.url}manifest.webmanifest`);
  expect(openSlots(await app.storage()), "localStorage alone").toEqual(["1"]);
  await app.open();
  await expect(app.page.locator(".game-name")).toHaveText(["Killed"]);
  await app.button("Resume Killed").click();
  await app.play(["12"]);
  expect((await app.history()).map((row) => row.guess).join(" ")).toBe("1 2 3 4 5 6 7 8 9 10 11 12");
  await app.page.context().close();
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
