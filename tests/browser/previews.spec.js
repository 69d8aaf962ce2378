import { readFileSync } from "node:fs";
import { expect, FOUR, inProject, test } from "./support.js";

const CLASS = ["Nora Quill", "Tomas Vey", "Ines Harrow", "Kofi Brand", "Ada Lindqvist", "林小禾"];
const sheet = (...rows) =>
  ["Timestamp\tYour name\tYour number", ...rows.map((row) => `2026-03-02 ${row.join("\t")}`)].join("\n");

test.use({ viewport: { width: 1024, height: 768 } });

test("a clean paste is one line and Import, and any row can be left out", async ({ app, page }) => {
  await app.start(FOUR);
  await app.paste(sheet(["9:01:10", "Ada", 31], ["9:01:12", "bo", 19.5], ["9:01:15", "Cy", 12]));
  await expect(app.main.getByRole("status")).toHaveText("3 answers to seal, from 3 rows");
  await expect(app.main.getByRole("button")).toHaveText(["Import", "Cancel"]);
  await expect(app.main.getByRole("combobox")).toHaveCount(0);

  await page.getByText("Rows that count").click();
  await app.button("Leave out Cy").click();
  await app.button("Import").click();
  await page.reload();
  await expect(app.heading("2 of 4 sealed")).toBeVisible();
  await app.button("Undo paste").click();
  await expect(app.heading("0 of 4 sealed")).toBeVisible();
});

test("what needs a decision fits the wall, shows no number, and stays decided", async ({ app }) => {
  await app.start(CLASS);
  const first = [
    ["9:01:10", "Nora Quil", 31.25],
    ["9:01:12", "Tomas Vey", "22.75 or 27.75"],
    ["9:01:14", "Ines Harrow", 12.25],
    ["9:01:16", "kb the great", 50.25],
    ["9:01:18", "王芳 22.75改成27.75", 27.75],
  ];
  await app.paste(sheet(...first));
  await expect(app.rows("To decide")).toHaveCount(4);
  await expect(app.button("Import")).toBeInViewport({ ratio: 1 });
  expect(await app.everythingShown()).not.toMatch(/\d\.[27]5\b/);

  await app.button("Take the last Tomas Vey").click();
  await app.button("Assign kb the great").click();
  await app.dialog.getByRole("button", { name: "Kofi Brand", exact: true }).click();
  await app.button("Leave out 王芳 •改成•").click();
  await app.button("Import").click();
  await app.revealAnyway();
  await app.button("Next round").click();

  const second = [
    ["9:06:10", "kb the great", 20],
    ["9:06:12", "Ines Harrow", 9],
    ["9:06:14", "王芳 22.75改成27.75", 5],
  ];
  await app.paste(sheet(...first, ...second));
  await app.button("Import").click();
  await app.revealAnyway();
  expect((await app.guesses()).join()).toBe(
    "Nora Quill=31.25,Tomas Vey=27.75,Ines Harrow=12.25,Kofi Brand=50.25,Ines Harrow=9,Kofi Brand=20",
  );
});

test("an answer that came too late for its round stays out until it is counted", async ({ app }) => {
  await app.start(FOUR);
  const first = [
    ["9:01:10", "Ada", 31],
    ["9:01:20", "Bo", 19],
  ];
  await app.paste(sheet(...first));
  await app.button("Import").click();
  await app.revealAnyway();
  await app.button("Next round").click();
  await app.paste(sheet(...first, ["9:02:05", "Cy", 8], ["9:07:00", "Ada", 14], ["9:07:10", "Bo", 11]));
  await expect(app.main).toContainText("1 answer seems to be from before this round, and stays out: Cy");
  await expect(app.main).toContainText("2 answers to seal");
  await app.button("Count it in this round").click();
  await expect(app.main).toContainText("3 answers to seal");
});

test("another class's answers are warned of first, and join only when the host says so", async ({ app }) => {
  await app.start(CLASS);
  await app.paste("Uma 10\nVic 20\nWes 30\nXia 40");
  await expect(app.main).toContainText("4 answers are from people who are not on the roster");
  await expect(app.button("Import")).toHaveCount(0);
  await app.button("Add all 4 as new players").click();
  await app.button("Import").click();
  await expect(app.heading("4 of 10 sealed")).toBeVisible();
});

test("Import game shows whom it found, and offers a class list as a new game's players", async ({ app }) => {
  await app.open();
  await app.importFile("Name,Round 1,Round 2\nAda,31,20\nBo,19,14\nCy,12,11\nSchnitt,20.67,15");
  await expect(app.main.locator(".found-names")).toHaveText("Ada · Bo · Cy");
  await expect(app.rows("Rows not used")).toContainText(["Schnitt"]);
  await app.button("Cancel").click();

  await app.importFile(readFileSync(inProject("tests/inputs/canvas-gradebook.csv")));
  await expect(app.main).toContainText("Quill, Nora · Vey, Tomas · Harrow, Ines · Brand, Kofi");
  await app.button("Use as the players of a new game").click();
  await app.button("Start game").click();
  await expect(app.heading("0 of 4 sealed")).toBeVisible();
});
