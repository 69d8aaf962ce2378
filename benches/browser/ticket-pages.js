// Saves screenshots of the real ticket page, from which frames for the `camera` case are drawn:
// node ticket-pages.js FOLDER COUNT writes light-N.png and dark-N.png, and tickets.json with the text of each.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, devices } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.mjs";
import { App, inProject } from "../../tests/browser/support.js";

const LINK = "phone/?camera#1/3/p=0.618/P7RVGG6YF8S43C17937SP1DQ9Q4CBT252AC7720QQNVAN3NYHGNG";
const NAMES = ["李明", "Ada Lovelace", "20260114", "Oluwaseun Okonkwo"];

const [folder, count] = process.argv.slice(2);
const site = await serve(inProject("dist"), {});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
/** @type {Record<string, string>} */
const tickets = {};
mkdirSync(folder, { recursive: true });
for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  for (let phone = 0; phone < Number(count); phone++) {
    const app = await new App(await browser.newPage({ ...devices["Pixel 5"], colorScheme }), site.url + LINK).open();
    await app.field("Your name").fill(NAMES[phone % NAMES.length]);
    await app.number.fill(String(phone + 1));
    await app.button("Seal").click();
    const name = `${colorScheme}-${phone}.png`;
    tickets[name] = await app.field("Ticket").inputValue();
    await app.page.screenshot({ path: join(folder, name) });
    await app.page.close();
  }
}
writeFileSync(join(folder, "tickets.json"), JSON.stringify(tickets));
await browser.close();
site.close();
