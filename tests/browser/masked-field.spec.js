import { chromium } from "@playwright/test";
import { App, expect, FOUR, test } from "./support.js";

const SECRET = "73.737373";
const revealed = async (app) => {
  await app.reveal();
  return app.guesses();
};

test("no element holds what is being typed, and a screen reader hears only that something is", async ({
  app,
  page,
}) => {
  await app.start(FOUR);
  await expect(app.number).toHaveAccessibleDescription(/Nothing is entered/);
  await page.keyboard.type(SECRET);
  await expect(app.number).toHaveAccessibleDescription(/Something is entered/);
  expect(await app.everythingShown()).not.toContain("737373");
  await expect(page.locator("input[type=password]")).toHaveCount(0);
  await app.type("");
  await app.seal("10");
  await app.revealAnyway();
  expect(await app.guesses()).toEqual([`Ada=${SECRET}`, "Bo=10"]);
});

test("Backspace, select-all, a paste and a script all edit the hidden number", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.start([...FOUR, "Ed", "Fay"]);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("1", "9", "9", "Backspace", "Backspace", "2", "Enter");
  await press("5", "Control+a", "8", "Enter");
  await page.evaluate(() => navigator.clipboard.writeText("17.5"));
  await press("Control+v", "Enter");
  await app.number.fill("99.9");
  await app.number.fill("21.5");
  await press("Enter");
  await app.number.fill("44");
  await app.number.fill("");
  await app.type("6");
  await app.number.evaluate((field) => {
    field.value = "33";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(app.number).toHaveValue("");
  await press("Enter");
  expect(await revealed(app)).toEqual(["Ada=12", "Bo=8", "Cy=17.5", "李明=21.5", "Ed=6", "Fay=33"]);
});

test("a phone's keypad and an input method each give their characters once", async ({ app, page, context }) => {
  await app.start(["Ada", "Bo", "Cy"]);
  const client = await context.newCDPSession(page);
  const compose = (text) =>
    client.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const unnamedKey = () =>
    client.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Unidentified", windowsVirtualKeyCode: 229 });
  for (const text of "42") {
    await unnamedKey();
    await client.send("Input.insertText", { text });
  }
  await app.type("");

  await page.keyboard.type("1");
  for (const text of ["７", "７。", "７。５"]) await compose(text);
  await client.send("Input.insertText", { text: "７。５" });
  await expect(app.number).toHaveValue("");
  await app.type("");

  // A stray letter starts a composition, and Esc gives it up.
  await page.keyboard.type("3");
  await compose("q");
  await compose("");
  await app.type("1");
  expect(await revealed(app)).toEqual(["Ada=42", "Bo=17.5", "Cy=31"]);
});

test("an event of the wrong type, at any control, stops nothing", async ({ app, page }) => {
  const pester = () =>
    page.evaluate(() => {
      const names =
        "keydown keyup beforeinput compositionend paste drop dragover pointerup pointermove mousedown storage";
      for (const target of [
        window,
        document,
        ...document.querySelectorAll("#app :is(input, textarea, button, .chart)"),
      ])
        for (const name of names.split(" ")) target.dispatchEvent(new Event(name, { bubbles: true }));
    });
  await app.open();
  await app.field("Players").waitFor();
  await pester();
  await app.start(["Ada", "Bo"]);
  await page.keyboard.type("1");
  await pester();
  await app.seal("5", "20");
  await app.reveal();
  await pester();
  expect(await app.guesses()).toEqual(["Ada=15", "Bo=20"]);
});

test("with a password stored for the site, nothing is filled in and play goes on", async ({ site }, testInfo) => {
  // Automation's own flags would switch the password manager off.
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), {
    executablePath: process.env.CHROMIUM,
    ignoreDefaultArgs: ["--enable-automation"],
    reducedMotion: "reduce",
  });
  const [page] = context.pages();
  await page.goto("chrome://password-manager");
  const store = (url) =>
    chrome.passwordsPrivate.addPassword({ url, username: "Ada", password: "41.25", note: "", useAccountStore: false });
  await page.evaluate(store, site.url);
  await expect.poll(() => page.evaluate(() => chrome.passwordsPrivate.getSavedPasswordList())).toHaveLength(1);

  const filledIn = () => page.locator(":autofill");
  const withPasswordField = `${site.url}login.html`;
  await page.route(withPasswordField, (route) =>
    route.fulfill({ contentType: "text/html", body: "<input><input type=password>" }),
  );
  await page.goto(withPasswordField);
  await expect(filledIn(), "the password manager is at work").not.toHaveCount(0);

  const app = new App(page, site.url);
  await app.start(["Ada", "Bo"]);
  await app.seal("10");
  await page.reload();
  await app.number.click();
  // Once this later form is filled in, the password manager has had its chance at the app's field.
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", "<form id=later><input><input type=password>"),
  );
  await expect(page.locator("#later :autofill")).not.toHaveCount(0);
  await expect(page.locator("#app :autofill")).toHaveCount(0);
  await app.seal("20");
  expect(await revealed(app)).toEqual(["Ada=10", "Bo=20"]);
  await context.close();
});
