//! The files were written by openpyxl, xlwt, odfpy and msoffcrypto-tool. LibreOffice converted `shown.xlsx`.

use std::io::{Cursor, Read, Write};

use engine::workbook::{Contents, Sheet, WorkbookError};
use golden_dot_workbook::open;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, WorkbookError> {
    match open(bytes, "utf-8")? {
        Contents::Sheets(sheets) => Ok(sheets),
        Contents::Text(text) => panic!("{text}"),
    }
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/files/{name}")).unwrap()
}

fn zipped(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(&contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The sample with other XML for the rows of each sheet.
fn with_rows(rows: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(file("answers.xlsx"))).unwrap();
    zipped((0..archive.len()).map(|place| {
        let mut entry = archive.by_index(place).unwrap();
        let mut contents = Vec::new();
        entry.read_to_end(&mut contents).unwrap();
        let name = entry.name().unwrap().to_string();
        if name.starts_with("xl/worksheets/") {
            contents = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").into();
        }
        (name, contents)
    }))
}

#[test]
fn the_three_kinds_give_the_same_cells() {
    let expected = "\t\t\t\nTime\tName\tStudent ID\tNumber\n\
        2026-03-02 09:01:10\t林小禾\t202601011234567\t19.3\n\
        2026-03-02 09:01:17\t\"Nora \"\"N\"\" Quill\"\t00123\t0.3\n";
    for name in ["answers.xlsx", "answers.xls", "answers.ods"] {
        let sheets = read(&file(name)).unwrap();
        let found: Vec<_> = sheets.iter().map(|sheet| (sheet.name.as_str(), sheet.text.as_str())).collect();
        assert_eq!(found, [("Notes", "Week 3, room \"B\"\n"), ("Answers", expected)], "{name}");
    }
}

#[test]
fn a_number_is_not_taken_for_what_it_does_not_show() {
    assert_eq!(read(&file("formats.xlsx")).unwrap()[0].text, "20%\t1e-11\t09:01:10\t2.026010112345679E+17\n");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let xlsx = file("answers.xlsx");
    let xls = file("answers.xls");
    let too_wide = format!("<row>{}</row>", "<c><v>1</v></c>".repeat(1001));
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="90000">
        <table:table-cell table:number-columns-repeated="1000"><text:p>x</text:p></table:table-cell></table:table-row>"#;
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    for (bytes, cause) in [
        (file("protected.xlsx"), WorkbookError::Protected),
        (xlsx[..xlsx.len() / 2].to_vec(), WorkbookError::Damaged),
        (xls[..xls.len() / 2].to_vec(), WorkbookError::Damaged),
        (zipped([("word/document.xml".into(), b"<document/>".into())]), WorkbookError::NotAWorkbook),
        (with_rows(""), WorkbookError::Empty),
        (with_rows(&too_wide), WorkbookError::TooManyCells),
        (
            zipped([("mimetype".into(), kind.into()), ("content.xml".into(), repeated.into())]),
            WorkbookError::TooManyCells,
        ),
        (b"Zo\xEB,31".into(), WorkbookError::Undecoded),
        (vec![0; (64 << 20) + 1], WorkbookError::TooLarge),
    ] {
        assert_eq!(read(&bytes), Err(cause));
    }
}

#[test]
fn a_decompression_bomb_is_refused() {
    let megabyte = zipped([("xl/workbook.xml".into(), vec![b' '; 1 << 20])]);
    let mut megabyte = ZipArchive::new(Cursor::new(megabyte)).unwrap();
    let mut bomb = ZipWriter::new(Cursor::new(Vec::new()));
    for name in (0..200).map(|copy| format!("xl/{copy}.xml")).chain(["xl/workbook.xml".into()]) {
        bomb.raw_copy_file_rename(megabyte.by_index(0).unwrap(), name).unwrap();
    }
    assert_eq!(read(&bomb.finish().unwrap().into_inner()), Err(WorkbookError::UnpacksTooLarge));
}

#[test]
fn every_kind_gives_a_percentage_and_a_padded_id_as_shown_and_tells_of_hidden_rows() {
    for name in ["shown.xlsx", "shown.xls", "shown.ods"] {
        let [sheet] = read(&file(name)).unwrap().try_into().unwrap();
        let expected = "ID\tName\tGuess\n00123\tAda\t20%\n00124\tBo\t12.5%\n00125\tCy\t0.25\n00126\tDi\t31\n";
        assert_eq!((&*sheet.text, sheet.hides_rows), (expected, true), "{name}");
    }
    assert!(read(&file("answers.xls")).unwrap().iter().all(|sheet| !sheet.hides_rows));
}

#[test]
fn html_is_read_as_a_browser_lays_it_out() {
    let html = "<HTML><style>td { x: 1 }</style><TABLE border=1><tr><th colspan=2>Who<th>Guess\
        <tr><td rowspan=2>A<td><b>O&#39;Neil</b>&nbsp;Kit<td>31<tr><td>李\n  明</td><td>1 < 2</td></tr></TABLE>";
    assert_eq!(read(html.as_bytes()).unwrap()[0].text, "Who\t\tGuess\nA\tO'Neil Kit\t31\n\t李 明\t1 < 2\n");
}

#[test]
fn a_stray_far_cell_or_other_inner_paths_refuse_nothing() {
    let far =
        r#"<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>2</v></c></row>"#;
    assert_eq!(read(&with_rows(far)).unwrap()[0].text, "1\t\n\t2\n");
    let mut archive = ZipArchive::new(Cursor::new(file("answers.xlsx"))).unwrap();
    let shouted = zipped((0..archive.len()).map(|place| {
        let mut entry = archive.by_index(place).unwrap();
        let mut contents = Vec::new();
        entry.read_to_end(&mut contents).unwrap();
        (entry.name().unwrap().replace("xl/workbook", "xl/Workbook"), contents)
    }));
    assert_eq!(read(&shouted), read(&file("answers.xlsx")));
}

#[test]
fn a_replacement_character_in_a_sound_file_is_no_failure_to_decode() {
    assert_eq!(open("Bo\u{FFFD}: 1".as_bytes(), "utf-8"), Ok(Contents::Text("Bo\u{FFFD}: 1".into())));
}

#[test]
fn spreadsheet_ml_has_a_sheet_for_each_worksheet() {
    let xml = r#"<?xml version="1.0"?><Workbook xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
        <Styles><Style ss:ID="s1"><NumberFormat ss:Format="00000"/></Style><Style ss:ID="s2"><NumberFormat ss:Format="Percent"/></Style></Styles>
        <Worksheet ss:Name="名单"><Table><Column ss:Width="9"/>
        <Row><Cell ss:StyleID="s1"><Data ss:Type="Number">123</Data></Cell><Cell/><Cell><Data ss:Type="String">A &amp; B</Data>
        <Comment><ss:Data>late</ss:Data></Comment></Cell></Row>
        <Row ss:Index="3"><Cell ss:Index="2" ss:StyleID="s2"><Data ss:Type="Number">0.2</Data></Cell>
        <Cell><Data ss:Type="DateTime">2026-03-02T09:01:10.000</Data></Cell></Row></Table></Worksheet></Workbook>"#;
    let [sheet] = read(xml.as_bytes()).unwrap().try_into().unwrap();
    assert_eq!(
        (&*sheet.name, &*sheet.text),
        ("名单", "00123\t\tA & B\n\t\t\n\t20%\t2026-03-02 09:01:10.000\n")
    );
}
