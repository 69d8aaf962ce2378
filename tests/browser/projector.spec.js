import { blockStorage, fillStorage, ROUND } from "./storage-faults.js";
import { App, expect, FOUR, test } from "./support.js";

async function openProjector(app) {
  await app.follow("Settings");
  const [popup] = await Promise.all([app.page.waitForEvent("popup"), app.button("Open projector window").click()]);
  await app.follow("Play");
  return new App(popup);
}

const state = (app) => app.page.locator(".game-state");

test("the projector follows while storage is full, and through saving again and discarding", async ({ app, page }) => {
  await app.start(FOUR);
  const projector = await openProjector(app);
  await expect(projector.heading("0 of 4 sealed")).toBeVisible();
  await fillStorage(page);
  await app.seal("73.737373");
  await expect(projector.heading("1 of 4 sealed")).toBeVisible();
  await expect(state(projector)).toContainText("not saved");
  expect(await projector.everythingShown()).not.toContain("737373");
  await app.play(["20", "30", "40"]);
  await projector.page.reload();
  await expect(projector.heading("G = 25.3")).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("neighbour"));
  await expect(state(projector)).not.toContainText("not saved");
  await app.button("Next round").click();
  await fillStorage(page);
  await app.seal("12.345");
  await expect(projector.heading("1 of 4 sealed")).toBeVisible();
  await app.button("Discard").click();
  await app.button("Discard for good").click();
  await expect(projector.heading("0 of 4 sealed")).toBeVisible();
  await expect(app.heading("Ada, your turn")).toBeVisible();
});

test("a second tab cannot take over rounds that are not saved", async ({ app, page, context }) => {
  await app.start(FOUR);
  await fillStorage(page);
  await app.play(ROUND);
  const second = await new App(await context.newPage(), page.url()).open();
  await expect(second.heading("G = 23.18")).toBeVisible();
  await expect(second.button("Take over")).toHaveCount(0);
});

for (const storage of ["working", "full", "blocked"]) {
  test(`the projector goes along after Play again, with storage ${storage}`, async ({ app, page }) => {
    if (storage === "blocked") await blockStorage(app);
    await app.start(FOUR, { rounds: 1 });
    const projector = await openProjector(app);
    if (storage === "full") await fillStorage(page);
    await app.play(ROUND);
    await expect(projector.heading("G = 23.18")).toBeVisible();
    await app.button("Final standings").click();
    await app.button("Play again").click();
    await app.seal("10");
    await expect(projector.heading("1 of 4 sealed")).toBeVisible();
    expect(projector.page.url()).toBe(`${page.url()}/projector`);
  });
}

test("the projector goes along to a game that is started from the list", async ({ app, page }) => {
  await app.start(FOUR, { title: "Monday" });
  const projector = await openProjector(app);
  await app.play(ROUND);
  await app.home();
  await page.reload();
  await app.button("Play again Monday").click();
  await app.seal("10", "20");
  await expect(projector.heading("2 of 4 sealed")).toBeVisible();
});
