// What is measured.
import { execFileSync } from "node:child_process";
import { firstVisitKB, offlineCopyKB } from "../../scripts/lib/size.mjs";
import { inProject, numbered } from "../../tests/browser/support.js";
import { gameFile, gameTable, importGame, longFraction, pasteRound, shortDecimal } from "./games.js";
import { freshApp, interleave, median, time, wasmMegabytes } from "./timing.js";

/**
 * @import { Browser } from "@playwright/test"
 * @import { App } from "../../tests/browser/support.js"
 * @typedef {{ what: string, measured: number, against?: number, goal?: number, isFloor?: boolean, unit: string }} Row
 * @typedef {{ browser: Browser, url: string, emptyUrl: string, frames: string }} Setting
 * @typedef {(setting: Setting) => Promise<Row[]>} Case
 */

const RUNS = 31;
const SLOW_RUNS = 5;

/** @type {(what: string, measured: number, against: number, goal?: number, unit?: string) => Row} */
export const ratio = (what, measured, against, goal, unit = "ms") => ({ what, measured, against, goal, unit });
/** @type {(what: string, measured: number, goal: number | undefined, unit: string) => Row} */
export const limit = (what, measured, goal, unit) => ({ what, measured, goal, unit });

/** @type {Case} */
export async function size() {
  const site = inProject("dist");
  return [
    limit("First visit, gzipped", firstVisitKB(site), 1000, "KB"),
    limit("The whole offline copy, gzipped", offlineCopyKB(site), undefined, "KB"),
  ];
}

/** @type {Case} */
export async function seal({ browser, url, emptyUrl }) {
  const empty = await (await freshApp(browser, emptyUrl)).open();
  const keystroke = async () => {
    await empty.page.locator("input").fill("");
    return time(empty, "keydown", () => empty.page.keyboard.press("7"), "output", "7");
  };
  /** @type {(app: App, turn: number) => Promise<number>} */
  const sealIn = async (app, turn) => {
    await app.page.keyboard.type(shortDecimal());
    return time(app, "keydown", () => app.page.keyboard.press("Enter"), "main h1", `Student ${turn + 1},`);
  };

  const large = await (await freshApp(browser, url)).open();
  await importGame(large, 1000, 99);
  await large.button("Next round").click();
  let largeTurn = 0;
  const small = await freshApp(browser, url);
  let smallTurn = 0;
  const sealInSmall = async () => {
    if (smallTurn % 20 === 0) await small.start(numbered(30));
    return sealIn(small, (smallTurn++ % 20) + 1);
  };
  const cases = [keystroke, sealInSmall, () => sealIn(large, ++largeTurn)];
  const [key, thirty, thousand] = (await interleave(RUNS, cases)).map(median);
  return [
    ratio("Sealing with 30 players, against a keystroke in the empty page", thirty, key, 2),
    ratio("Sealing in round 100 with 1,000 players, against that keystroke", thousand, key, 2),
  ];
}

/** @type {Case} */
export async function reveal({ browser, url }) {
  /** @type {(players: number, write: () => string) => Promise<() => Promise<number>>} */
  const revealing = async (players, write) => {
    const app = await freshApp(browser, url);
    await app.start(numbered(players), { rounds: 100 });
    return async () => {
      await pasteRound(app, players, write);
      const elapsed = await time(app, "click", () => app.button("Reveal").click(), ".result .chart svg");
      await app.button("Next round").click();
      return elapsed;
    };
  };
  const cases = [
    await revealing(30, shortDecimal),
    await revealing(1000, shortDecimal),
    await revealing(1000, longFraction),
  ];
  const [thirty, thousand, fractions] = (await interleave(RUNS, cases)).map(median);
  return [
    ratio("Revealing 1,000 players, against 30", thousand, thirty, 3),
    ratio("Revealing 1,000 12-digit denominators, against short decimals", fractions, thousand, 3),
  ];
}

/**
 * Runs in the page: the milliseconds between frames, for as long as the next reveal plays.
 * @returns {Promise<number[]>}
 */
function gapsBetweenFrames() {
  /** @type {number[]} */
  const times = [];
  return new Promise((resolve) => {
    /** @param {number} now */
    const frame = (now) => {
      if (document.querySelector(".result[data-cue] svg")) times.push(now);
      else if (times.length > 0) return resolve(times.slice(1).map((time, before) => time - times[before]));
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}

/** @type {Case} */
export async function animation({ browser, url }) {
  // At 60 frames a second, a longer gap means that a frame was dropped.
  const LATE_MS = 25;
  /** @param {number} players */
  const playing = async (players) => {
    const app = await freshApp(browser, url);
    await app.page.emulateMedia({ reducedMotion: "no-preference" });
    await app.start(numbered(players), { rounds: 100 });
    return async () => {
      await pasteRound(app, players, shortDecimal);
      const [gaps] = await Promise.all([app.page.evaluate(gapsBetweenFrames), app.button("Reveal").click()]);
      await app.button("Next round").click();
      return (100 * gaps.filter((/** @type {number} */ gap) => gap > LATE_MS).length) / gaps.length;
    };
  };
  const [thousand, thirty] = (await interleave(SLOW_RUNS, [await playing(1000), await playing(30)])).map(median);
  return [
    limit("Late frames in the reveal's animation, with 1,000 players", thousand, 5, "%"),
    limit("The same with 30 players, each of them named", thirty, 5, "%"),
  ];
}

/** @type {Case} */
export async function debrief({ browser, url }) {
  /** @param {string} table */
  const opening = async (table) => {
    const app = await (await freshApp(browser, url)).open();
    await app.importFile(table);
    await app.button("Import").click();
    await app.heading(/^G = /).waitFor();
    return async () => {
      await app.link("History").click();
      await time(app, "click", () => app.link("Debrief").click(), ".debrief .below table");
      await app.page.waitForTimeout(300);
      // Chromium reports no task under 50 ms.
      return Math.max(50, await app.page.evaluate(() => window.longestTask));
    };
  };
  const cases = [await opening(gameTable(20_000, 2, longFraction)), await opening(gameTable(2500, 100))];
  const [fractions, rounds] = (await interleave(SLOW_RUNS, cases)).map((runs) => Math.max(...runs));
  return [
    limit("The longest task in the debrief of 20,000 players with 12-digit denominators", fractions, 100, "ms"),
    limit("The same for 2,500 players × 100 rounds", rounds, 100, "ms"),
  ];
}

/** @type {Case} */
export async function crowd({ browser, url }) {
  const PLAYERS = 20_000;
  const app = await (await freshApp(browser, url)).open();
  await importGame(app, PLAYERS, 1);
  /** @param {() => Promise<void>} act */
  const longestTaskIn = async (act) => {
    await app.page.evaluate(() => (window.longestTask = 0));
    await act();
    await app.page.waitForTimeout(300);
    return Math.max(50, await app.page.evaluate(() => window.longestTask));
  };
  const round = async () => {
    await app.button("Next round").click();
    const pasting = await longestTaskIn(() => pasteRound(app, PLAYERS, shortDecimal));
    return { pasting, revealing: await longestTaskIn(() => app.reveal()) };
  };
  const [runs] = await interleave(SLOW_RUNS, [round]);
  return [
    limit("The longest task in pasting 20,000 players' round", Math.max(...runs.map((run) => run.pasting)), 100, "ms"),
    limit("The same in revealing it", Math.max(...runs.map((run) => run.revealing)), 100, "ms"),
  ];
}

/**
 * Time and memory of four steps, each in a page of its own.
 * @param {App} app
 * @param {string} file
 */
async function largeGame(app, file) {
  /** @type {Record<string, Record<string, number>>} */
  const steps = {};
  /** @type {(step: string, elapsed: number) => Promise<void>} */
  const record = async (step, elapsed) => {
    // A long task is reported a little after it ends.
    await app.page.waitForTimeout(300);
    const longest = await app.page.evaluate(() => window.longestTask);
    steps[step] = { ms: elapsed, MB: await wasmMegabytes(app), longest };
    await app.page.reload();
  };
  /** @type {(control: { click(): Promise<void> }, shown: string) => Promise<number>} */
  const click = (control, shown) => time(app, "click", () => control.click(), shown);
  const result = ".result .chart svg";

  const preview = await time(app, "change", () => app.field("Import game").setInputFiles(file), ".preview .finding");
  await app.page.waitForTimeout(300);
  const longestInPreview = await app.page.evaluate(() => window.longestTask);
  const opened = await click(app.button("Import"), result);
  await app.page.getByText("saved", { exact: true }).waitFor();
  await record("Import", preview + opened);
  steps.Import.longest = Math.max(steps.Import.longest, longestInPreview);
  await app.page.locator(result).waitFor();
  await record("Export", await click(app.button("Export CSV"), "[data-downloaded]"));
  await app.page.locator(result).waitFor();
  await record("Debrief", await click(app.link("Debrief"), ".debrief .chart svg"));
  await app.home();
  await app.page.reload();
  await record("Reopen", await click(app.page.getByRole("button", { name: /^Resume/ }), result));
  await app.page.context().close();
  return steps;
}

/** @type {Case} */
export async function large({ browser, url }) {
  /** @param {string} file */
  const sized = (file) => async () => largeGame(await (await freshApp(browser, url)).open(), file);
  const [small, big] = await interleave(SLOW_RUNS, [sized(gameFile(250, 100)), sized(gameFile(2500, 100))]);
  return ["Import", "Reopen", "Debrief", "Export"].flatMap((step) => {
    /** @param {typeof big} runs */
    const of = (runs, unit = "ms") => median(runs.map((run) => run[step][unit]));
    // Chromium reports no task under 50 ms.
    const longest = (/** @type {typeof big} */ runs) => Math.max(50, of(runs, "longest"));
    return [
      ratio(`${step}, 2,500 players × 100 rounds, against 250 × 100`, of(big), of(small), 10),
      ratio("The same, in wasm memory", of(big, "MB"), of(small, "MB"), 10, "MB"),
      limit("Its longest task", longest(big), 100, "ms"),
    ];
  });
}

/** @type {Case} */
export async function native() {
  /** @param {string} example */
  const times = (example) => {
    const command = ["run", "--quiet", "--locked", "--profile", "bench", "--example", example];
    return execFileSync("cargo", command, { encoding: "utf8" }).trim().split(/\s+/).map(Number);
  };
  const [exact, float] = times("scoring-bench");
  const [smallForm, largeForm, smallChat, largeChat] = times("matching-bench");
  return [
    ratio("Scoring 20,000 numbers exactly, against f64, natively", exact, float, 2),
    ratio("Reading a form of 20,000 rows and players, against 2,000, natively", largeForm, smallForm, 12),
    ratio("The same as a chat", largeChat, smallChat, 12),
  ];
}

/** @type {Case} */
export async function sandbox({ browser, url }) {
  const mix = "random:3,step-1:3,step-2:3,step-3:2,last-g:2,average:2,trend:3,learner:3,smallest:2,spoiler:2";
  /** @param {number} rounds */
  const running = (rounds) => async () => {
    const app = await (await freshApp(browser, `${url}#/sandbox?mix=${mix}`)).open();
    await app.heading(/in 20 rounds|after 20 rounds/).waitFor();
    const fill = () => app.field("Rounds").fill(String(rounds));
    const elapsed = await time(app, "input", fill, `.chart svg[aria-label*=" ${rounds} rounds"]`);
    await app.page.waitForTimeout(300);
    const longest = await app.page.evaluate(() => window.longestTask);
    await app.page.context().close();
    return { elapsed, longest };
  };
  const [short, long] = await interleave(SLOW_RUNS, [running(1000), running(10_000)]);
  const [measured, against] = [long, short].map((runs) => median(runs.map((run) => run.elapsed)));
  return [
    ratio("25 computers × 10,000 rounds, against 1,000 rounds", measured, against, 10),
    // Chromium reports no task under 50 ms.
    limit("The longest task in any of those runs", Math.max(50, ...long.map((run) => run.longest)), 100, "ms"),
  ];
}
