// What is measured of tickets: the phone page's size, the camera, and a paste.
import { basename } from "node:path";
import { serve } from "../../scripts/lib/serve.mjs";
import { gzippedKB } from "../../scripts/lib/size.mjs";
import { pasteAnywhere, startHall } from "../../tests/browser/hall-screen.js";
import { inProject, numbered } from "../../tests/browser/support.js";
import { phoneFor } from "../../tests/browser/ticket-maker.js";
import { shortDecimal } from "./games.js";
import { framesASecond, scanFolder } from "./scanning.js";
import { freshApp, interleave, median, time } from "./timing.js";

/** @import { Case } from "./cases.js" */

const RUNS = 11;
const PLAYERS = 200;
/** The key of benches/pages/bare-tickets.rs. */
const BARE_KEY = "P7RVGG6YF8S43C17937SP1DQ9Q4CBT252AC7720QQNVAN3NYHGNG";

/** @type {Case} */
export async function phone() {
  return [{ what: "The phone page, gzipped", measured: gzippedKB([inProject("dist/phone")]), goal: 200, unit: "KB" }];
}

/** @type {Case} */
export async function camera({ browser, url, frames }) {
  const { page } = await (await freshApp(browser, url)).open();
  const kinds = await scanFolder(page, frames);
  await page.context().close();
  const misread = kinds.reduce((sum, kind) => sum + kind.misread, 0);
  const rate = await framesASecond(url, frames);
  return [
    ...kinds.map(({ kind, shown, read }) => {
      const what = `Real pages read, of the ${shown} in ${basename(frames)}/${kind}-*`;
      return { what, measured: (100 * read) / shown, goal: 95, isFloor: true, unit: "%" };
    }),
    { what: "Codes misread", measured: misread, goal: 0, unit: "codes" },
    { what: "Frames a second through `Scan tickets`", measured: rate, goal: 10, isFloor: true, unit: "fps" },
  ];
}

/**
 * Each call of the result gives the next round's chat, with a message from every phone.
 * @param {string} link
 */
function chats(link) {
  const phones = numbered(PLAYERS).map((name) => ({ name, seal: phoneFor(link, name) }));
  let round = 0;
  return () => {
    round++;
    return phones
      .map(({ name, seal }) => `09:01:10 From ${name} to Everyone:\n\t${seal(shortDecimal(), round)}\n`)
      .join("");
  };
}

/** @type {Case} */
export async function tickets({ browser, url }) {
  const bareSite = await serve(inProject("target/bare-tickets/dist"), {});
  const [bare, bareChat] = [await (await freshApp(browser, bareSite.url)).open(), chats(BARE_KEY)];
  const openBare = async () => {
    // As one event. `fill` sends one for each line, and the page would open the tickets as often.
    await bare.page.locator("textarea").evaluate((/** @type {Element} */ field, /** @type {string} */ value) => {
      Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    }, bareChat());
    const [opened, elapsed] = (await bare.page.locator("output").innerText()).split(" in ").map(Number);
    if (opened !== PLAYERS) throw new Error(`The bare page opened ${opened} tickets.`);
    return { elapsed, longest: elapsed };
  };

  const app = await freshApp(browser, url);
  const chat = chats(await startHall(app, numbered(PLAYERS), { rounds: 100 }));
  const longestTask = () => app.page.evaluate(() => window.longestTask);
  const take = async () => {
    const text = chat();
    const preview = await time(app, "paste", () => pasteAnywhere(app, text), ".finding", `${PLAYERS} tickets`);
    const whileOpening = await longestTask();
    const press = () => app.button("Import").click();
    const sealed = await time(app, "click", press, ".hall-count", `${PLAYERS} of ${PLAYERS}`);
    const longest = Math.max(whileOpening, await longestTask());
    await app.reveal();
    await app.button("Next round").click();
    return { elapsed: preview + sealed, longest };
  };
  const [opened, taken] = await interleave(RUNS, [openBare, take]);
  bareSite.close();
  const [measured, against] = [taken, opened].map((runs) => median(runs.map((run) => run.elapsed)));
  // Chromium reports no task under 50 ms.
  const longest = Math.max(50, ...taken.map((run) => run.longest));
  return [
    { what: `Taking ${PLAYERS} pasted tickets, against opening them bare`, measured, against, goal: 1.5, unit: "ms" },
    { what: "The longest task in any of those pastes", measured: longest, goal: 100, unit: "ms" },
  ];
}
