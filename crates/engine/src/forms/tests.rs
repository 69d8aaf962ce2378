use super::*;
use crate::game::{Command, Game, GameError, Kind, Player};
use crate::import::read_class_list;
use crate::rules::{NumberError, Preset, RulesError};
use crate::testing::{at, entry, game, seal};

fn person(name: &str) -> Player {
    Player::new(name, "").unwrap()
}

fn names(game: &Game) -> Vec<&str> {
    game.roster().players().iter().map(Player::name).collect()
}

fn occasion() -> Occasion {
    Occasion { title: "Today".into(), seed: 7, computer_names: vec!["Amber".into(), "Birch".into()] }
}

#[test]
fn a_name_an_id_or_a_place_finds_a_player_and_never_opens_a_sealed_number() {
    let mut game = game(&["Ada"]);
    game.apply(Command::Join(vec![Player::new("Bo", "20260104").unwrap()])).unwrap();
    let spellings = [" BO", "20260104", "2", "２"];
    assert_eq!(spellings.map(|typed| arrival(&game, typed)), spellings.map(|_| Arrival::Player(at(1))));
    game.apply(seal(1, "30")).unwrap();
    assert_eq!(
        spellings.map(|typed| arrival(&game, typed)),
        spellings.map(|_| Arrival::AlreadySealed(at(1)))
    );
}

#[test]
fn a_guess_never_becomes_a_name_unasked() {
    let game = game(&["Ada"]);
    for typed in ["31.5", "33%", "1e-5", "0", "Ada 33", "ada:3", "33 Ada"] {
        assert_eq!(arrival(&game, typed), Arrival::Guess, "{typed}");
    }
    for (typed, name) in
        [("Hal 41.25", "Hal"), ("赵敏２３", "赵敏"), ("7, Kit O'Neil", "Kit O'Neil"), ("Team 2", "Team")]
    {
        let asked = Arrival::DigitsInName { without: person(name), as_typed: person(typed) };
        assert_eq!(arrival(&game, typed), asked);
    }
    assert_eq!(arrival(&game, "张三"), Arrival::Newcomer(person("张三")));
}

#[test]
fn a_namesake_joins_under_a_number_and_is_asked_for_from_then_on() {
    let mut game = game(&["李明"]);
    for _ in 0..2 {
        game.apply(Command::Join(vec![another_namesake(game.roster(), at(0)).unwrap()])).unwrap();
    }
    assert_eq!(names(&game), ["李明", "李明 (2)", "李明 (3)"]);
    assert_eq!(arrival(&game, "李明"), Arrival::Namesakes(vec![at(0), at(1), at(2)]));
    assert_eq!(arrival(&game, "李明 (3)"), Arrival::Player(at(2)));
}

#[test]
fn a_newcomer_who_gives_up_the_turn_leaves_no_name_behind() {
    let mut game = game(&["Ada"]);
    for command in [
        Command::WalkIn(person("Bbo")),
        Command::Call(None),
        Command::WalkIn(person("Boo")),
        Command::Call(Some(at(0))),
        Command::WalkIn(person("Bo")),
        Command::Later(at(1)),
        Command::Call(Some(at(1))),
        Command::Call(None),
    ] {
        game.apply(command).unwrap();
    }
    assert_eq!(names(&game), ["Ada", "Bo"]);
}

#[test]
fn the_form_makes_its_game() {
    let form = NewGameForm {
        names: "Ada\nBo".into(),
        rounds: "６".into(),
        computers: "5".into(),
        practice: true,
        ..NewGameForm::default()
    };
    let game = form.game(read_class_list(&form.names, &Default::default()).unwrap(), occasion()).unwrap();
    assert_eq!((game.title(), game.last_round_number(), game.turn()), ("Today", 7, Some(at(0))));
    assert_eq!(game.roster().players().iter().filter(|player| player.is_computer()).count(), 5);
    assert!(NewGameForm::default().game(Default::default(), occasion()).unwrap().options().any_order);

    let solo = solo_game("You", form.rules.rules().unwrap(), occasion()).unwrap();
    assert_eq!((solo.roster().len(), solo.solo_player()), (11, Some(at(0))));
    assert_eq!(solo.roster()[at(0)].kind, Kind::Visitor);
}

#[test]
fn a_bad_form_names_its_fault() {
    let blank = NewGameForm::default;
    let rules = RulesForm { preset: None, multiplier: "3".into(), ..RulesForm::default() };
    for (form, error) in [
        (NewGameForm { names: "Ada\nada".into(), ..blank() }, NewGameError::LinesToMend),
        (NewGameForm { computers: "-1".into(), ..blank() }, NewGameError::ComputerCount),
        (NewGameForm { rounds: String::new(), ..blank() }, NewGameError::Game(GameError::TooManyRounds)),
        (NewGameForm { rules, ..blank() }, NewGameError::Rules(RulesError::Multiplier)),
    ] {
        assert_eq!(
            form.game(read_class_list(&form.names, &Default::default()).unwrap(), occasion()).unwrap_err(),
            error
        );
    }
}

#[test]
fn of_two_numbers_the_refused_one_is_named_and_an_unreached_one_is_no_fault() {
    let read = |typed: [&str; 2], current| {
        read_entry(&Preset::TwoNumbers.rules(), &typed.map(String::from), current)
    };
    assert_eq!(read(["20", ""], 0), Err(EntryProblem::StillToType(1)));
    assert_eq!(read(["20", ""], 1), Err(EntryProblem::Refused(1, NumberError::Empty)));
    assert_eq!(read(["20", "200"], 1), Err(EntryProblem::Refused(1, NumberError::OutOfRange)));
    assert_eq!(read(["200", ""], 0), Err(EntryProblem::Refused(0, NumberError::OutOfRange)));
    assert_eq!(read(["20", "30"], 1), Ok(entry("20&30")));
}
