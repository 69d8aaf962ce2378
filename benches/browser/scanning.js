// How many codes the built scanner reads from a folder of frames, and how fast.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { startHall } from "../../tests/browser/hall-screen.js";
import { inProject } from "../../tests/browser/support.js";
import { freshApp } from "./timing.js";

/** @import { Page } from "@playwright/test" */

/**
 * Runs in the page. Gives the texts that the worker finds in each picture.
 * @param {{ script: string, pictures: string[] }} given The pictures are JPEG files in base64.
 */
async function scanAll({ script, pictures }) {
  const worker = new Worker(script);
  /** @returns {Promise<Uint8Array>} */
  const reply = () =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("The scanner stopped.")));
    });
  // The messages are in postcard's format, whose numbers and lengths have seven bits to a byte.
  /** @type {(number: number) => number[]} */
  const written = (number) => (number < 128 ? [number] : [128 | (number % 128), ...written(number >> 7)]);
  /** @type {(bytes: number[]) => number} */
  const taken = (bytes) => {
    const [low] = bytes.splice(0, 1);
    return low < 128 ? low : low - 128 + 128 * taken(bytes);
  };

  await reply();
  const results = [];
  for (const picture of pictures) {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("There is no canvas.");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const head = [image.width, image.height, data.length].flatMap(written);
    const request = new Uint8Array(head.length + data.length);
    request.set(head);
    request.set(data, head.length);
    worker.postMessage(request, [request.buffer]);
    const bytes = [...(await reply())];
    // After each text come the eight bytes of its place.
    const texts = Array.from({ length: taken(bytes) }, () => bytes.splice(0, taken(bytes) + 8).slice(0, -8));
    results.push(texts.map((text) => String.fromCharCode(...text)));
  }
  worker.terminate();
  return results;
}

/** @param {string} folder */
function picturesIn(folder) {
  const paths = readdirSync(folder).flatMap((name) => (name.endsWith(".jpg") ? [join(folder, name)] : []));
  if (paths.length === 0) throw new Error(`${folder} holds no .jpg files.`);
  return paths;
}

/**
 * @param {Page} page On the site.
 * @param {string[]} pictures JPEG files in base64.
 * @returns {Promise<string[][]>} The texts that the built scanner finds in each.
 */
export function scanPictures(page, pictures) {
  const script = `scanner/${readdirSync(inProject("dist/scanner")).find((name) => name.endsWith(".js"))}`;
  return page.evaluate(scanAll, { script, pictures });
}

/**
 * @param {Page} page On the site.
 * @param {string} folder Each KIND-N.jpg in it has a KIND-N.json, which lists the texts of its codes.
 */
export async function scanFolder(page, folder) {
  /** @type {Record<string, { kind: string, shown: number, read: number, misread: number }>} */
  const kinds = {};
  const paths = picturesIn(folder);
  const results = await scanPictures(
    page,
    paths.map((path) => readFileSync(path, "base64")),
  );
  for (const [frame, path] of paths.entries()) {
    /** @type {string[]} */
    const shown = JSON.parse(readFileSync(path.replace(/jpg$/, "json"), "utf8"));
    const kind = basename(path).replace(/-?\d*\.jpg$/, "");
    kinds[kind] ??= { kind, shown: 0, read: 0, misread: 0 };
    kinds[kind].shown += shown.length;
    kinds[kind].read += shown.filter((text) => results[frame].includes(text)).length;
    kinds[kind].misread += results[frame].filter((text) => !shown.includes(text)).length;
  }
  return Object.values(kinds);
}

/** Runs in the page. Counts the answers of its workers. */
function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => window.answers++);
    }
  };
}

/**
 * The rate in the app itself, from the camera to the worker's answer, while Chromium plays the folder as a camera.
 * @param {string} url
 * @param {string} folder
 */
export async function framesASecond(url, folder, seconds = 10) {
  const clip = inProject("target/frames.mjpeg");
  writeFileSync(clip, Buffer.concat(picturesIn(folder).map((path) => readFileSync(path))));
  const fake = ["device-for-media-stream", "ui-for-media-stream"].map((flag) => `--use-fake-${flag}`);
  const args = [...fake, `--use-file-for-fake-video-capture=${clip}`];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const app = await freshApp(browser, url);
  await app.page.addInitScript(countAnswers);
  await startHall(app, []);
  await app.button("Scan tickets").click();
  await app.page.waitForFunction(() => window.answers > 3);
  const count = () => app.page.evaluate(() => [window.answers, performance.now()]);
  const [before, start] = await count();
  await app.page.waitForTimeout(seconds * 1000);
  const [after, end] = await count();
  await browser.close();
  return (1000 * (after - before)) / (end - start);
}
