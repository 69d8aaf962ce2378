use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use engine::export::Identification;
use engine::game::{Batch, Command, Game, Player, Setup};
use engine::rules::{Entry, Guess};
use engine::workbook::Export;

const PLAYERS: [(&str, &str, &str); 3] =
    [("=1+1", "00123", "100/3"), ("李明", "110101200801011234", "1e-300"), ("_x0041_ & <b>", "", "19.3")];

fn seal_all(game: &mut Game, number: impl Fn(usize) -> &'static str) {
    let entry = |place| Entry::One(Guess::parse(number(place)).unwrap());
    let entries = game.roster().ids().map(|player| (player, entry(player.place()))).collect();
    game.apply(Command::Seal(Batch::of(entries))).unwrap();
}

#[test]
fn names_and_ids_are_text_and_numbers_are_numbers() {
    let players = PLAYERS.iter().map(|(name, id, _)| Player::new(name, id).unwrap()).collect();
    let mut game = Game::new(Setup { players, ..Setup::default() }).unwrap();
    seal_all(&mut game, |place| PLAYERS[place].2);
    game.apply(Command::Reveal).unwrap();
    game.apply(Command::NextRound).unwrap();
    seal_all(&mut game, |_| "77.77");

    let export = Export::of([&game].into_iter(), Identification::Names);
    assert!(!export.backup.contains("77.77"));
    let mut workbook = Xlsx::new(Cursor::new(golden_dot_workbook::write(&export).unwrap())).unwrap();
    assert_eq!(workbook.sheet_names(), ["marks", "numbers", "rounds"]);
    assert!(workbook.worksheet_formula("marks").unwrap().is_empty());

    let column = |rows: &calamine::Range<Data>, at: usize| -> Vec<Data> {
        rows.rows().skip(1).map(|row| row[at].clone()).collect()
    };
    let text = |text: &str| if text.is_empty() { Data::Empty } else { Data::String(text.to_owned()) };
    let marks = workbook.worksheet_range("marks").unwrap();
    assert_eq!(column(&marks, 0), PLAYERS.map(|(name, ..)| text(name)));
    assert_eq!(column(&marks, 1), PLAYERS.map(|(_, id, _)| text(id)));
    assert_eq!(column(&marks, 2), [-2.0, 0.0, 3.0].map(Data::Float));
    assert_eq!(column(&marks, 6), [0.0, 0.5, 1.0].map(Data::Float));
    let numbers = workbook.worksheet_range("numbers").unwrap();
    assert_eq!(column(&numbers, 5), [33.3333333333333, 1e-300, 19.3].map(Data::Float));
}
