import { parse } from "csv-parse/sync";
import { readWithLibreOffice, readWithOpenpyxl, records } from "./spreadsheets.js";
import { expect, test } from "./support.js";

const PEOPLE = [
  ["=1+1", "00123"],
  ["李明", "110101200801011234"],
  ["Bo;=1+1;", "00124"],
  ["Cy,=1+1,", "00125"],
];

async function playedClass(app) {
  await app.start(["name\tid", ...PEOPLE.map((person) => person.join("\t"))], { title: "Econ 101" });
  await app.play(["100/3", "19.3", "1e-300", "80"]);
  await app.button("Next round").click();
  await app.seal("77.77");
  await app.allFiles();
}

test("openpyxl and LibreOffice read the same workbook, with names and IDs as text", async ({ app }) => {
  await playedClass(app);
  const { name, bytes } = await app.download(app.button("Export workbook"));
  const sheets = readWithOpenpyxl(bytes);
  expect([name, Object.keys(sheets)]).toEqual(["golden-dot-Econ-101-workbook.xlsx", ["marks", "numbers", "rounds"]]);
  expect(sheets.marks).toEqual([
    ["player", "id", "total", "rank", "wins", "rounds_played", "closeness", "round_1"],
    [...PEOPLE[0], 0, 2, 0, 1, 0.666666666666667, 0],
    [...PEOPLE[1], 4, 1, 1, 1, 1, 4],
    [...PEOPLE[2], 0, 2, 0, 1, 0.333333333333333, 0],
    [...PEOPLE[3], -2, 4, 0, 1, 0, -2],
  ]);
  expect(records(sheets.numbers).map((row) => row.guess)).toEqual([33.3333333333333, 19.3, 1e-300, 80]);
  expect(readWithLibreOffice(bytes)).toEqual(sheets);
});

test("with codes, neither the workbook nor the tidy CSV has a name or an ID", async ({ app }) => {
  await playedClass(app);
  await app.field("Codes in place of names").check();
  const sheets = readWithOpenpyxl((await app.download(app.button("Export workbook"))).bytes);
  const csv = await app.download(app.button("Tidy CSV"));
  for (const secret of [...PEOPLE.flat(), "77.77"]) expect(JSON.stringify(sheets) + csv.text).not.toContain(secret);
  const rows = parse(csv.bytes, { bom: true, columns: true });
  expect(rows.map((row) => row.player)).toEqual(["P1", "P2", "P3", "P4"]);
  expect(rows.map((row) => Number(row.guess))).toEqual(records(sheets.numbers).map((row) => row.guess));
});

for (const [semicolons, other] of [
  [false, ";"],
  [true, ","],
]) {
  test(`no name becomes a formula when a spreadsheet wrongly splits on ${other}`, async ({ app }) => {
    await playedClass(app);
    await app.field("Semicolons and decimal commas in CSV files").setChecked(semicolons);
    const { bytes, text } = await app.download(app.button("Export CSV"));
    const cells = Object.values(readWithLibreOffice(bytes, other)).flat(2);
    expect(cells).toContain("'=1+1");
    expect(cells.filter((cell) => cell?.formula)).toEqual([]);

    await app.home();
    await app.importFile(text);
    await app.button("Import").click();
    expect((await app.download(app.button("Export CSV"))).text).toBe(text);
  });
}
