import { expect, FOUR, numbered, test } from "./support.js";

const GAME = "Player,Round 1,Round 2,Round 3\nAda,33,20,2\nBo,22,14,3\nCy,50,9,99\nDi,15,12,1\nEd,70,30,4";

async function importGame(app, rules) {
  await app.open();
  await app.importFile(GAME);
  if (rules) await app.field("Rules").selectOption(rules);
  await app.button("Import").click();
  await expect(app.heading(/^G = /)).toBeVisible();
}

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the reveal lands dots, the mean, G and the outcome in under three seconds, and a key ends it", async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await app.start(FOUR);
    await app.seal("10", "20", "30", "90");
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.reveal();
    const timings = await page.evaluate(() =>
      ["svg .beat-1", "svg .beat-2", "svg .beat-3", ".verdicts", ".ranking li"].map((selector) => {
        const { animationDelay, animationDuration } = getComputedStyle(document.querySelector(selector));
        return Number.parseFloat(animationDelay) + Number.parseFloat(animationDuration);
      }),
    );
    expect(timings).toEqual([...new Set(timings)].sort());
    expect(timings.at(-1)).toBeLessThan(3);
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expect(app.heading(/^G = /)).toBeVisible();
  });
});

test("with reduced motion nothing moves, and a dot says whose it is", async ({ app, page }) => {
  await app.start(FOUR);
  await app.play(["10", "20", "30", "90"]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  const chart = page.getByRole("group", { name: "numbers on a line" });
  await chart.focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(chart.getByRole("status")).toHaveText("Bo wrote 20");
  const { width } = await chart.boundingBox();
  await chart.hover({ position: { x: width - 30, y: 200 } });
  await expect(chart.getByRole("status")).toHaveText("李明 wrote 90");
  await expect(page.locator(".unseen")).toContainText("G = 23.18. Nearest: Bo +4");
});

test("the debrief states what happened", async ({ app, page }) => {
  await importGame(app, "Two-thirds");
  await app.link("Debrief").click();
  for (const finding of [
    "G fell from 25.3 to 14.5 in 3 rounds",
    "In round 1, 2 of 5 thought 0 steps ahead",
    "2 rounds had a spoiler",
    "This room's first mean was 38",
  ]) {
    await expect(app.heading(finding)).toBeVisible();
  }
  await expect(app.main).toContainText("Round 3: Cy wrote 99, which moved G from 1.67 to 14.5. Ada would have won.");
  await expect(app.main).toContainText("50 → 33 → 22 → 15 → … → 0");
  await app.field("Log scale").check();
  await expect(page.getByText("each grey dot is a number; log scale")).toBeVisible();
  await app.button("Choose a player").click();
  await app.dialog.getByRole("button", { name: "Cy" }).click();
  await expect(app.heading("Cy aimed too high 2 times out of 3")).toBeVisible();

  for (const summary of await page.getByText("Show as a table").all()) await summary.click();
  await expect(app.main.getByRole("table")).toHaveCount((await app.main.getByRole("img").count()) + 1);
  await expect(app.rows("Who played")).toContainText(["This room38", "36.73", "25.47", "22.08", "18.91"]);
});

test("the reveal and every chart save as 1920×1080 images", async ({ app, page }) => {
  await importGame(app, "Two-thirds");
  const images = [];
  for (const [tab, count] of [
    ["Play", 1],
    ["Debrief", 6],
  ]) {
    await app.link(tab).click();
    const buttons = page.getByRole("button", { name: /^Save image/ });
    await expect(buttons).toHaveCount(count);
    for (const button of await buttons.all()) images.push((await app.download(button)).bytes);
  }
  for (const png of images)
    expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1920, 1080]);
  expect(new Set(images.map((png) => png.length)).size).toBe(7);
});

test("naming only the winners keeps the others off every screen and image", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.drawn = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await importGame(app);
  await app.link("Debrief").click();
  await app.field("Name only the winners").check();
  for (const tab of ["Debrief", "Play", "History"]) {
    await app.link(tab).click();
    await expect(app.main).toContainText("Bo");
    for (const summary of await page.getByText("Show as a table").all()) await summary.click();
    for (const button of await page.getByRole("button", { name: /^Save image/ }).all()) await app.download(button);
    // Ada and Cy never won.
    expect(await app.everythingShown()).not.toMatch(/Ada|\bCy\b/);
  }
  const drawn = (await page.evaluate(() => window.drawn)).join("\n");
  expect(drawn).toContain("Farthest: Someone");
  expect(drawn).not.toMatch(/Ada|\bCy\b/);
});

test("the printed report has all the standings and no controls", async ({ app, page }) => {
  await app.open();
  await app.importFile(
    numbered(70)
      .map((name, index) => `${name}\t${index + 1}`)
      .join("\n"),
  );
  await app.button("Import").click();
  await app.link("Debrief").click();
  await expect(app.rows("Standings")).toHaveCount(30);
  await page.evaluate(() =>
    matchMedia("print").addEventListener("change", ({ matches }) => {
      const visible = (selector) =>
        [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()).length;
      if (matches)
        window.printed = { rows: visible("tbody tr"), controls: visible("header, input, button:not(.sort)") };
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toEqual({ rows: 70, controls: 0 });
});
