use engine::game::Player;
use engine::marks::{MarkColumn, Record, Student, Weights};
use engine::workbook::Contents;
use golden_dot_workbook::{open, with_marks};
use rust_xlsxwriter::Workbook;

fn column() -> MarkColumn {
    let record = Some(Record { taking_part: 1.0, closeness: 0.5, points: 0.0 });
    let students = vec![Student { player: Player::new("李明", "00123456").unwrap(), games: 1, record }];
    MarkColumn { heading: "黄金点".into(), students, weights: Weights::read(["6", "3", "1"]).unwrap() }
}

#[test]
fn text_goes_back_in_its_own_encoding() {
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let blackboard = [
        "\u{FEFF}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"",
        "\"李\"\t\"明\"\t\"ml\"\t\"00123456\"",
    ];
    let marked = with_marks(&utf_16(&blackboard.join("\r\n")), "utf-8", &column()).unwrap();
    assert_eq!(
        marked.bytes,
        utf_16(&format!("{}\t\"黄金点\"\r\n{}\t\"7.5\"\r\n", blackboard[0], blackboard[1]))
    );

    let chinese = |text| encoding_rs::GB18030.encode(text).0.into_owned();
    let marked = with_marks(&chinese("学号,姓名\n00123456,李明\n"), "gb18030", &column()).unwrap();
    assert_eq!(marked.bytes, chinese("学号,姓名,黄金点\n00123456,李明,7.5\n"));
}

#[test]
fn a_workbook_goes_back_with_each_row_in_its_place() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("登记表").unwrap();
    sheet.write(0, 0, "成绩登记表").unwrap();
    sheet.write_row(2, 0, ["学号", "姓名", "备注"]).unwrap();
    sheet.write_row(3, 0, ["00123455", "王芳", "=1+1\n重修"]).unwrap();
    sheet.write_row(4, 0, ["00123456", "李明"]).unwrap();
    let marked = with_marks(&workbook.save_to_buffer().unwrap(), "utf-8", &column()).unwrap();
    let Ok(Contents::Sheets(sheets)) = open(&marked.bytes, "utf-8") else { panic!("no workbook") };
    let lines = Vec::from_iter(sheets[0].text.lines().map(|line| line.trim_matches(['\t', '"'])));
    assert_eq!((&*sheets[0].name, marked.is_workbook), ("登记表", true));
    assert_eq!(
        lines,
        [
            "成绩登记表",
            "",
            "学号\t姓名\t备注\t黄金点",
            "00123455\t王芳\t\"=1+1",
            "重修",
            "00123456\t李明\t\t7.5"
        ]
    );
}
