import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { choose, expectSealed, startHall } from "./hall-screen.js";
import { test } from "./phone-page.js";
import { App, expect, inProject } from "./support.js";

const CLIP = inProject(`target/camera/${process.env.TEST_PARALLEL_INDEX}.y4m`);
const [WIDTH, HEIGHT, SCREEN] = [1280, 720, 156];

test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: [
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      `--use-file-for-fake-video-capture=${CLIP}`,
    ],
  },
});

/** Runs in a page. The tones of a screenshot, as a camera sees them when the screen is so many pixels wide. */
async function tonesOf([png, width]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(png)]), {
    resizeWidth: width,
    resizeQuality: "high",
  });
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [...canvas.getImageData(0, 0, image.width, image.height).data.filter((_, place) => place % 4 === 1)];
}

/** Makes the camera see these phones' real screens, side by side from the left, as large as they are at 0.4 m. */
async function holdUp(phones) {
  const luma = Buffer.alloc(WIDTH * HEIGHT, 60);
  for (const [place, { page }] of phones.entries()) {
    await expect(page.getByRole("img")).toBeVisible();
    const tones = Buffer.from(await page.evaluate(tonesOf, [[...(await page.screenshot({ scale: "css" }))], SCREEN]));
    for (let row = 0; row < tones.length / SCREEN; row++) {
      tones.copy(luma, (200 + row) * WIDTH + 200 + place * 240, row * SCREEN, (row + 1) * SCREEN);
    }
  }
  const head = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\nFRAME\n`;
  mkdirSync(inProject("target/camera"), { recursive: true });
  writeFileSync(CLIP, Buffer.concat([Buffer.from(head), luma, Buffer.alloc(luma.length / 2, 128)]));
}

/** Keeps the camera's tracks in `window.tracks`, and counts notes in `window.notes`. */
function watchDevices() {
  Object.assign(window, { tracks: [], notes: 0 });
  if (!navigator.mediaDevices) return;
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    window.asked = constraints;
    await window.answer?.();
    const stream = await ask({ video: { ...constraints.video, deviceId: undefined } });
    window.tracks.push(...stream.getTracks());
    return stream;
  };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...given) {
    window.notes++;
    start.apply(this, given);
  };
}

const trackStates = (page) => expect.poll(() => page.evaluate(() => window.tracks.map((track) => track.readyState)));

test.beforeEach(({ context }) => context.addInitScript(watchDevices));

test("the camera reads several tickets at once, saves them, and stays on until the host leaves the game", async ({
  app,
  page,
  newPhone,
}) => {
  const link = await startHall(app, ["Ada", "Bo", "李明", "Di"], { byCamera: true });
  await expect(app.main).not.toContainText("chat");
  const phones = [
    await newPhone(link),
    await newPhone(link, { colorScheme: "dark" }),
    await newPhone(link),
    await newPhone(link),
  ];
  await phones[3].button("One round on").click();
  for (const [place, name] of ["Ada", "Bo", "李明", "Di"].entries())
    await phones[place].sealAs(name, `${place + 1}1.375`);
  await holdUp(phones);

  await app.button("Scan tickets").click();
  await expectSealed(app, "3 of 4");
  await expect(page.getByText("Di's ticket is for round 2.")).toBeVisible();
  await expect(page.getByRole("status").filter({ hasText: "✓ Ada · ✓ Bo · ✓ 李明" })).toBeVisible();
  const left = async (name) => (await page.locator(".picture").getByText(name).boundingBox()).x;
  expect(await left("Ada"), "the picture is mirrored").toBeGreaterThan(await left("李明"));
  const labels = await page
    .locator(".picture span")
    .evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(labels.filter((label) => labels.some((other) => other !== label && touch(label, other)))).toEqual([]);
  expect(await app.everythingShown()).not.toContain("1.375");
  const notes = await page.evaluate(() => window.notes);
  expect(notes).toBeGreaterThan(0);
  await app.field("Hide the picture").check();
  await app.button("Count it").click();
  await expect(page.getByRole("status").filter({ hasText: "✓ Di" })).toBeVisible();
  expect(await page.evaluate(() => window.notes), "a ticket sounds once").toBe(notes);

  await page.reload();
  await expectSealed(app, "4 of 4");
  await app.button("Scan tickets").click();
  await trackStates(page).toEqual(["live"]);
  await app.paste("Ada: 1\nBo: 2");
  await app.button("Cancel").click();
  await app.reveal();
  expect(await app.guesses()).toEqual(["Ada=11.375", "Bo=21.375", "李明=31.375", "Di=41.375"]);

  await app.button("Next round").click();
  await expect(page.getByRole("status").filter({ hasText: "Old ticket" })).toBeVisible();
  await expectSealed(app, "0 of 4");
  await trackStates(page).toEqual(["live"]);
  await app.follow("History");
  await trackStates(page).toEqual(["ended"]);
});

test("the camera works offline", async ({ app, page, context, newPhone }) => {
  const phone = await newPhone(await startHall(app, [], { byCamera: true }));
  await phone.sealAs("Ada", 5);
  await holdUp([phone]);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await app.button("Scan tickets").click();
  await expectSealed(app, "1 of 1");
});

test("the single file says that phones cannot reach it, takes another address, and scans", async ({
  page,
  site,
  newPhone,
}) => {
  const app = await new App(page, pathToFileURL(inProject("dist/golden-dot.html")).href).open();
  await choose(app, "Phones");
  await app.button("Start game").click();
  await expect(page.getByText("No phone can reach this copy, since it was opened from a file.")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code to join" })).toBeHidden();
  await app.button("Set the address").click();
  await app.field("Address for phones").fill("localhost:8080");
  await page.keyboard.press("Enter");
  await expect(app.dialog).toContainText("this computer alone");
  await app.field("Address for phones").fill("school.example/dot/#/game/1");
  await app.button("Close").click();
  await expect(page.getByRole("img", { name: "QR code to join" })).toBeVisible();
  const link = await app.link("Join link").getAttribute("href");
  expect(link).toMatch(/^https:\/\/school\.example\/dot\/phone\/#1\/1\/p=0\.618\/\w{52}$/);

  const phone = await newPhone(link.replace("https://school.example/dot/", site.url));
  await phone.sealAs("Ada", 5);
  await phone.button("Show the code").click();
  await holdUp([phone]);
  await app.button("Scan tickets").click();
  await expectSealed(app, "1 of 1");
});

test("a camera that fails names the cause and points to the chat", async ({ app, page }) => {
  await holdUp([]);
  await startHall(app, ["Ada", "Bo"]);
  const expectCause = async (cause) => {
    await expect(page.getByRole("alert").filter({ hasText: cause })).toContainText("class chat");
    await app.button("Stop scanning").click();
  };
  const causes = { NotAllowedError: "was refused", NotFoundError: "No camera", NotReadableError: "Another program" };
  for (const [name, cause] of Object.entries(causes)) {
    await page.evaluate(
      (name) => Object.assign(window, { answer: () => Promise.reject(new DOMException("", name)) }).name,
      name,
    );
    await app.button("Scan tickets").click();
    await expectCause(cause);
  }
  await page.evaluate(() => delete window.answer);
  await app.button("Scan tickets").click();
  await expect.poll(() => page.locator("video").evaluate((video) => video.currentTime)).toBeGreaterThan(0);
  await page.evaluate(() => window.tracks[0].stop());
  await expectCause("unplugged");
});

test("one camera is on at a time, and none that is allowed after its screen has gone", async ({ app, page }) => {
  await holdUp([]);
  await startHall(app, ["Ada", "Bo"]);
  await page.evaluate(() => {
    const camera = (label) => ({ kind: "videoinput", deviceId: `${label} ID`, label });
    navigator.mediaDevices.enumerateDevices = async () => [camera("Built in"), camera("On the desk")];
  });
  await app.button("Scan tickets").click();
  await app.field("Camera").selectOption("On the desk");
  await trackStates(page).toEqual(["ended", "live"]);
  expect(await page.evaluate(() => window.asked.video.deviceId)).toEqual({ exact: "On the desk ID" });
  await app.button("Stop scanning").click();

  await page.evaluate(() => {
    window.answer = () => new Promise((allow) => Object.assign(window, { allow }));
  });
  await app.button("Scan tickets").click();
  await page.waitForFunction(() => window.allow);
  await app.follow("History");
  await expect(app.button("Stop scanning")).toBeHidden();
  await page.evaluate(() => window.allow());
  await trackStates(page).toEqual(["ended", "ended", "ended"]);
});
