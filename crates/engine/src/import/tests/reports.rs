//! Programs' reports, and texts that are no table.

use super::whole_game::{import, rounds};
use super::{class, plan, problems, sealed};
use crate::game::saved::looks_like_backup;
use crate::import::{Cause, Reading, Table, TableError};
use crate::names::Matcher;

#[test]
fn of_several_tables_the_largest_is_read_and_the_others_are_named() {
    let text = "Overview\nGenerate Time,Meeting Topic,Meeting/Webinar ID\n2026-03-02 10:08:11,Seminar,90000000001\n\n\
        Launched Polls\n#,Poll Name,Questions,Responses\n1,First,1,3\n\n\
        First\n#,User Name,Email Address,Submitted Date and Time,Your number\n\
        1,Ada,a@x.edu,2026-03-02 09:11:10,31\n2,Bo,b@x.edu,2026-03-02 09:11:11,19.5\n3,Cy,c@x.edu,2026-03-02 09:11:12,12";
    assert_eq!(rounds(text), ["Ada=31 Bo=19.5 Cy=12"]);
    assert_eq!(
        problems(&import(text, None).unwrap().report),
        [(2, "", Cause::OtherTable), (6, "", Cause::OtherTable)]
    );
}

#[test]
fn a_row_of_words_does_not_cut_a_table_in_two() {
    for gap in ["", "\n"] {
        let text = format!("Name,Guess,Why\nAda,10,so\n{gap}Student Two,no answer,\nCy,30,\nDi,40,\nEd,50,");
        assert_eq!(rounds(&text), ["Ada=10 Cy=30 Di=40 Ed=50"]);
    }
}

#[test]
fn each_row_with_its_g_is_a_round() {
    for text in
        ["Tur;P1;P2;P3;Hedef\n1;30;18;45;19,158\n2;14;20;9;8,858", "19.16\t30\t18\t45\n8.86\t14\t20\t9"]
    {
        let read = rounds(text).join(" / ").replace("Anonymous ", "P");
        assert_eq!(read, "P1=30 P2=18 P3=45 / P1=14 P2=20 P3=9", "{text}");
    }
}

#[test]
fn a_refusal_names_what_the_text_is() {
    let error =
        |text| Table::read(text, Reading::default(), &Matcher::default(), &Default::default()).unwrap_err();
    let export = r#"{"messages": [{"from": "Ada", "text": "31"}]}"#;
    assert_eq!((error(export), looks_like_backup(export)), (TableError::Json, false));
    assert_eq!(error("<html><table><tr><td>Ada</td><td>31</td></tr></table>"), TableError::Workbook);
    let game = class("Ada\nBo");
    assert_eq!(sealed(&plan("{Ada}: 31\nBo\u{FFFD}: 20", &game), &game), "Ada=31 Bo=20");
}
