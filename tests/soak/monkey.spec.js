// Random clicks, keys, Back and reloads. scripts/soak sets the seed and the length.
import { wronglyScored } from "../browser/naive-scorer.js";
import { App, expect, FOUR, test } from "../browser/support.js";

const FIRST_SEED = Number(process.env.SOAK_SEED);
const [MONKEYS, STEPS] = [Number(process.env.SOAK_MONKEYS), Number(process.env.SOAK_STEPS)];
const STEPS_BETWEEN_AUDITS = 100;

const TEXTS = ["12", "17.5", "100/3", "2", "64", "0", "200", "x", "Ada", "李明", "Hal 41", "Bo,20", ""];
const KEYS = ["Enter", "Escape", "Backspace", "Tab", "Shift+Tab", "Space", "ArrowRight", "PageDown", "Control+z"];
// Not what leaves the app, or opens a window of the browser's own.
const CONTROLS = "button, summary, select, a[href^='#'], input:not([type=file]), textarea";
const ANY_BUT_WINDOWS = /^(?!.*(Print|projector|打印|投影))/s;
const ONWARD = /^(Reveal|Reveal anyway|Next round|揭晓|仍然揭晓|下一轮)$/;

function seeded(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** The app's IDs and computer players then follow from the seed too. The series goes on through reloads. */
function seedPage(seed) {
  window.print = () => {};
  Math.random = () => {
    sessionStorage.chance = (Number(sessionStorage.chance ?? seed) * 48271) % 2147483647;
    return sessionStorage.chance / 2147483647;
  };
}

/** Ends once the app has loaded, or crashed, and has drawn the same frame three times. */
async function atRest() {
  const frames = [];
  for (;;) {
    await new Promise(requestAnimationFrame);
    const now = document.querySelector("#app main, #stopped:not([hidden])")?.innerHTML;
    frames.unshift(document.querySelector("#app .working") ? undefined : now);
    if (now && [0, 1, 2].every((age) => frames[age] === now)) return;
  }
}

/** Scrolls to one of the controls that have such a name, and says where it is. Nothing, if something covers it. */
function findControl([selector, wanted, choice]) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(choice % 5 ? "#app main" : "#app");
  const name = (control) => (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
  const controls = [...scope.querySelectorAll(selector)].filter(
    (control) => control.checkVisibility() && wanted.test(name(control)),
  );
  const control = controls[Math.floor(choice / 5) % controls.length];
  if (!control) return;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!control.contains(document.elementFromPoint(x, y))) return;
  if (control.options) control.focus();
  return { name: name(control), x, y, options: control.options?.length };
}

/**
 * Goes Back, unless that would leave the app. Playwright's goBack() ends on any change of address,
 * so when the app opens a game just then, it returns with Back still under way.
 */
async function backWithinApp() {
  if (!navigation.canGoBack) return false;
  const { committed, finished } = navigation.back();
  // The app's own change of address may overtake this one.
  await Promise.allSettled([committed, finished]);
  return true;
}

/** What is stored and shown between two moves. */
function stock() {
  return {
    hasCrashed: !document.querySelector("#stopped").hidden,
    asksToDelete: /Delete|删除/.test(document.querySelector("dialog[open]")?.textContent ?? ""),
    games: Object.keys(localStorage).flatMap((key) => key.match(/^golden-dot:game:(\w+)$/)?.[1] ?? []),
  };
}

/** Scores every stored game again, in another profile. Gives how many rows that checked. */
async function audit(app, browser) {
  const records = Object.entries(await app.storage()).filter(([key]) => /:(game|part):/.test(key));
  const auditor = new App(await browser.newPage({ locale: "en-US" }), app.url);
  await auditor.page.goto(`${app.url}manifest.webmanifest`);
  await auditor.page.evaluate((records) => Object.assign(localStorage, records), Object.fromEntries(records));
  let rows = 0;
  for (const id of (await auditor.page.evaluate(() => Object.keys(localStorage))).flatMap(gameId)) {
    await auditor.page.goto("about:blank");
    await auditor.page.goto(`${app.url}#/game/${id}/history`);
    const history = await auditor.history();
    expect(wronglyScored(history)).toEqual([]);
    rows += history.length;
  }
  await auditor.page.close();
  return rows;
}

const gameId = (key) => key.match(/^golden-dot:game:(\w+)$/)?.[1] ?? [];

/** Each move does one thing, and says what. */
function movesOf(app, below) {
  const { page } = app;
  const pick = (list) => list[below(list.length)];
  const press = async (wanted = ANY_BUT_WINDOWS) => {
    const found = await page.evaluate(findControl, [CONTROLS, wanted, below(1e6)]);
    if (!found) return "find nothing to press";
    if (found.options) await page.locator("select:focus").selectOption({ index: below(found.options) });
    else await page.mouse.click(found.x, found.y);
    return `press ${found.name}`;
  };
  const playOn = async () => {
    for (let turn = 0; turn < 4; turn++) await app.type(String(1 + below(99)));
    await page.evaluate(atRest);
    return `type four numbers and ${await press(ONWARD)}`;
  };
  const type = async (text = pick(TEXTS)) => app.type(text).then(() => `type ${text}`);
  const key = async (name = pick(KEYS)) => page.keyboard.press(name).then(() => `key ${name}`);
  const back = async () => {
    if (await page.evaluate(backWithinApp)) return "back";
    await page.goto("about:blank");
    await app.open();
    return "leave and return";
  };
  const reload = () => page.reload().then(() => "reload");
  const moves = [press, press, press, press, press, playOn, playOn, type, key, () => pick([back, back, reload])()];
  return () => pick(moves)();
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + MONKEYS; seed++) {
  test(`monkey ${seed} crashes nothing, loses no game, and every game scores right`, async ({ app, page, browser }) => {
    test.setTimeout(120_000 + STEPS * 1000);
    const [move, done] = [movesOf(app, seeded(seed)), []];
    const lastMoves = () => done.slice(-8).join(" → ");
    page.on("pageerror", (error) => console.log(`Monkey ${seed}, after ${lastMoves()}:\n${error.stack || error}`));
    page.on("dialog", (question) => question.accept());
    await page.addInitScript(seedPage, seed);
    await app.start(FOUR, { rules: seed % 2 ? "Golden Dot" : "Two numbers" });
    await app.seal(...["10", "20", "30", "40", "50", "60", "70", "80"].slice(0, seed % 2 ? 4 : 8));
    await app.reveal();

    let [before, audited] = [await page.evaluate(stock), await audit(app, browser)];
    expect(audited).toBeGreaterThan(0);
    for (let step = 1; step <= STEPS; step++) {
      done.push(await move());
      // Or the next move would depend on the machine's speed, and a failure could not be run again.
      await page.evaluate(atRest);
      const now = await page.evaluate(stock);
      expect(now.hasCrashed, lastMoves()).toBe(false);
      const lost = before.games.filter((id) => !now.games.includes(id));
      expect(lost.length, `games lost after ${lastMoves()}`).toBeLessThanOrEqual(Number(before.asksToDelete));
      before = now;
      if (step % STEPS_BETWEEN_AUDITS === 0 || step === STEPS) audited += await audit(app, browser);
    }
    console.log(`Monkey ${seed}: ${STEPS} moves, ${audited} rows scored again.`);
  });
}
