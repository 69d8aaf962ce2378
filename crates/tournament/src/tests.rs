use std::io::{Cursor, Write};

use engine::export::{Dialect, history_csv};
use engine::game::GameError;
use engine::pausing::at_once;
use engine::rules::{NumberError, Preset};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::*;

const BOT: &[u8] = b"def guess(gs): return 5";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each team as its name and its files.
fn teams(dropped: &[(&str, &[u8])]) -> Result<Vec<String>, UploadError> {
    let files =
        dropped.iter().map(|&(path, bytes)| File { path: path.into(), bytes: bytes.into() }).collect();
    let line = |team: Team| {
        format!("{}: {}", team.name, Vec::from_iter(team.files.iter().map(|file| &*file.path)).join(" "))
    };
    Ok(teams_in(&at_once(unpack(files))?)?.into_iter().map(line).collect())
}

#[test]
fn loose_files_take_their_helpers_but_never_a_rival() {
    let prying = b"import rival, tools\nnp.load('./w.npy')\ndef guess(gs): pass";
    let dropped: [(&str, &[u8]); 6] = [
        ("ada.py", prying),
        ("rival.py", BOT),
        ("tools.py", b""),
        ("w.npy", b""),
        ("typo.py", b"def gess(): pass"),
        ("notes.txt", b""),
    ];
    assert_eq!(teams(&dropped).unwrap(), ["ada: ada.py tools.py w.npy", "rival: rival.py", "typo: typo.py"]);
}

#[test]
fn a_teams_own_zip_is_one_team() {
    let zip = zipped(&[
        ("src/get_numbers.py", b""),
        ("src/old/get_numbers.py", b""),
        ("__MACOSX/src/x.py", BOT),
        ("../up.py", BOT),
    ]);
    assert_eq!(teams(&[("第3组.ZIP", &zip)]).unwrap(), ["第3组: src/get_numbers.py src/old/get_numbers.py"]);
}

#[test]
fn a_course_sites_zip_is_all_the_teams() {
    let own = zipped(&[("bot/a.py", BOT), ("bot/b.py", BOT)]);
    let moodle = zipped(&[
        ("Ada Okafor_4711_assignsubmission_file_/bot.py", BOT),
        ("Ben Kim_4712_assignsubmission_file/homework.zip", &own),
        ("Cy Vey_4713_assignsubmission_file_/broken.zip", b"no zip"),
    ]);
    assert_eq!(
        teams(&[("SE-Homework-12.zip", &moodle)]).unwrap(),
        [
            "Ada Okafor: bot.py",
            "Ben Kim: homework/bot/a.py homework/bot/b.py",
            "Cy Vey: broken/unreadable.zip"
        ]
    );
    let canvas = zipped(&[
        ("kimben_LATE_52_7703_bot-1.py", BOT),
        ("okaforada_51_7702_get_numbers.py", b"sys.stdin"),
        ("team_2.py", BOT),
    ]);
    let names = teams(&[("submissions.zip", &canvas)]).unwrap();
    assert_eq!(
        Vec::from_iter(names.iter().map(|line| line.split(':').next().unwrap())),
        ["kimben", "okaforada", "team_2"]
    );
}

#[test]
fn an_upload_past_a_limit_or_without_python_is_refused() {
    let paths = Vec::from_iter((0..=MAX_TEAMS).map(|number| format!("{number}.py")));
    assert_eq!(
        teams(&Vec::from_iter(paths.iter().map(|path| (&**path, BOT)))),
        Err(UploadError::TooManyTeams)
    );
    assert_eq!(teams(&[("bot.cs", b"")]), Err(UploadError::NoPrograms));
    assert_eq!(teams(&[("bot.zip", b"cut")]), Err(UploadError::Unreadable("bot.zip".into())));

    let mut huge = zipped(&[("bot.py", BOT)]);
    let directory = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(MAX_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(teams(&[("bot.zip", &huge)]), Err(UploadError::TooLarge));
}

fn says(numbers: &str) -> Reply {
    Reply { numbers: numbers.split_whitespace().map(str::to_owned).collect(), ..Reply::default() }
}

fn referee(teams: usize, recorded: Option<&str>) -> Referee {
    Referee::new(Plan {
        teams: (1..=teams).map(|number| format!("Player {number}")).collect(),
        rules: Preset::TwoNumbers.rules(),
        recorded: recorded.map(|text| read_recorded(text, "Player").unwrap()),
        ..Plan::default()
    })
    .unwrap()
}

#[test]
fn a_fault_costs_its_own_round_and_five_in_a_row_retire() {
    let mut referee = referee(3, None);
    let third = ["nan 5", "1 2", "", "7", "0 5", "rubbish 5", "1e9 1"];
    for numbers in third {
        assert!(!referee.is_retired(2));
        ["10 20", "30 40", numbers]
            .into_iter()
            .enumerate()
            .for_each(|(team, numbers)| referee.hear(team, says(numbers)));
        referee.close_round().unwrap();
    }
    let (game, records) = referee.finish();
    assert_eq!(
        Vec::from_iter(game.rounds().iter().map(|round| round.score().players)),
        [2, 3, 2, 2, 2, 2, 2]
    );
    assert_eq!((records[2].faults, records[2].retired_after, records[0].faults), (6, Some(7), 0));
    assert_eq!(records[2].log[3].fault, Some(Fault::Refused(NumberError::EndRefused)));
}

#[test]
fn a_program_hears_nothing_of_the_open_round() {
    let mut referee = referee(3, None);
    referee.hear(0, says("0.1 20"));
    assert_eq!(referee.close_round(), Err(GameError::TooFewPlayers));
    referee.hear(0, says("0.1 20"));
    referee.hear(2, says("30 49.9"));
    referee.close_round().unwrap();
    referee.hear(0, says("77.77 77.77"));
    let told = referee.turn(2, 0).to_json();
    assert!(
        told.contains(
            r#""rounds":[{"g":15.45,"numbers":[[0.1,20.0],[],[30.0,49.9]]}],"seats":3,"each":2,"points":-2.0"#
        ),
        "{told}"
    );
    assert!(!told.contains("77.77"));
    assert_eq!(referee.finish().0.rounds().len(), 1);
}

#[test]
fn a_record_is_replayed_as_it_was_and_scored_with_the_newcomer() {
    let contest = "2\t7\r\n15.45\t10\t20\t30\t40\t0\t0\r\n6.18\t5\t5\t15\t15\t10\t10\r\n";
    let csv = history_csv(&read_recorded(contest, "Player").unwrap(), Dialect::Comma);
    let plain =
        "round,player,guess\n1,A,10\n1,A,20\n1,B,30\n1,B,40\n2,A,5\n2,A,5\n2,B,15\n2,B,15\n2,C,11\n2,C,12";
    for text in [contest, &csv, plain] {
        let mut referee = referee(1, Some(text));
        referee.hear(0, says("12 14"));
        referee.close_round().unwrap();
        let told = referee.turn(0, 0).to_json();
        assert!(told.contains(r#"{"g":15.45,"numbers":[[10.0,20.0],[30.0,40.0],[]]}"#), "{told}\n{text}");
        assert_eq!(
            (referee.game().rounds()[0].score().g.to_exact(), referee.game().planned_rounds()),
            ("12.978".into(), 2)
        );
    }
    assert_eq!(read_recorded("2\t5\n1\t2\t3", "Player").unwrap_err(), RecordError::Line(2));
}

#[test]
fn the_race_is_scaled_to_its_leader_so_far() {
    let game =
        read_recorded("round,player,guess\n1,A,10\n1,B,90\n2,A,90\n2,B,10\n3,A,90\n3,B,10", "").unwrap();
    let figures = |rounds| {
        Vec::from_iter(Replay::of(&game).runners(rounds).iter().map(|runner| (runner.rank, runner.share)))
    };
    assert_eq!([1, 2, 3].map(figures), [[(1, 1.0), (2, 0.0)], [(1, 0.0), (1, 0.0)], [(2, 0.0), (1, 1.0)]]);
}
