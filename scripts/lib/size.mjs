// Prints the gzipped size of a first visit, and fails over the budget: node size.mjs SITE
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const BUDGET_KB = 300;

/**
 * Every file but the single-file app, which is fetched only when asked for. A KB is 1,000 bytes.
 * @param {string} site
 */
export function firstVisitKB(site) {
  const names = readdirSync(site).filter((name) => name !== "golden-dot.html");
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name)), { level: 9 }).length, 0) / 1000;
}

if (process.argv[1] === import.meta.filename) {
  const size = firstVisitKB(process.argv[2]);
  console.log(`A first visit is ${size.toFixed(1)} KB gzipped; the budget is ${BUDGET_KB} KB.`);
  if (size > BUDGET_KB) process.exitCode = 1;
}
