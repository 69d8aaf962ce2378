// Runs the cases named, or all, and prints a Markdown table. scripts/bench builds what it needs.
// node run.js [CASE...] [--frames=FOLDER]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.mjs";
import { inProject } from "../../tests/browser/support.js";
import { animation, crowd, debrief, large, native, reveal, sandbox, seal, size } from "./cases.js";
import { camera, phone, tickets } from "./phones.js";
import { results } from "./results.js";
import { slowStart, start } from "./starting.js";
import { tournament } from "./tournament.js";

/** @type {Record<string, import("./cases.js").Case>} */
const CASES = {
  size,
  start,
  slow: slowStart,
  seal,
  reveal,
  animation,
  debrief,
  crowd,
  large,
  native,
  sandbox,
  phone,
  camera,
  tickets,
  results,
  tournament,
};

/** @param {import("./cases.js").Row} row */
function cells({ what, measured, against, goal, isFloor, unit }) {
  /** @param {number} value */
  const figure = (value) => `${value.toFixed(value < 1 ? 2 : value < 100 || unit === "KB" ? 1 : 0)} ${unit}`;
  const comparison = against === undefined ? ["", ""] : [figure(against), `${(measured / against).toFixed(2)}×`];
  if (goal === undefined) return [what, figure(measured), ...comparison, "", ""];
  const met = isFloor ? measured >= goal : measured <= goal * (against ?? 1);
  const bound = `${isFloor ? "at least " : ""}${goal}${against === undefined ? ` ${unit}` : "×"}`;
  return [what, figure(measured), ...comparison, bound, met ? "yes" : "no"];
}

const { values, positionals: named } = parseArgs({ allowPositionals: true, options: { frames: { type: "string" } } });
const frames = values.frames ?? inProject("benches/frames");
const chosen = named.length > 0 ? named : Object.keys(CASES);
const unknown = chosen.find((name) => !Object.hasOwn(CASES, name));
if (unknown) {
  console.error(`There is no case "${unknown}". Choose from: ${Object.keys(CASES).join(" ")}`);
  process.exit(2);
}

const [site, empty] = [await serve(inProject("dist"), {}), await serve(inProject("target/empty-page/dist"), {})];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
/** @param {string[]} row */
const print = (row) => console.log(`| ${row.join(" | ")} |`);

console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
print(["what", "measured", "against", "ratio", "goal", "met"]);
print(Array(6).fill("---"));
for (const name of chosen) {
  for (const row of await CASES[name]({ browser, url: site.url, emptyUrl: empty.url, frames })) print(cells(row));
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
site.close();
empty.close();
