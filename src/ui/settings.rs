//! A game's settings, its files, and stopping or ending it.

use super::downloads;
use super::play::{end_game, stop_for_today};
use super::prelude::*;
use super::rules_form::{RulesForm, whole_number};
use crate::game::{GameError, Options, Stage};

pub fn order_select(options: Options, change: impl Fn(Options) + 'static) -> Html {
    let orders = t::all(&[t::ORDER_LIST, t::ORDER_ANY]);
    select(t::ORDER, orders, options.any_order.into(), move |index| {
        change(Options { any_order: index == 1, ..options })
    })
}

pub fn private_screen_switch(options: Options, change: impl Fn(Options) + 'static) -> Html {
    checkbox(t::PRIVATE_SCREEN, options.private_screen, move |private_screen| {
        change(Options { private_screen, ..options })
    })
}

pub fn winners_only_switch(session: Session, options: Options) -> Html {
    checkbox(t::WINNERS_ONLY, options.winners_only, move |winners_only| {
        session.send(Command::SetOptions(Options { winners_only, ..options }))
    })
}

pub fn screen(session: Session) -> Html {
    let projector = move || {
        if !page::open_projector(&session.route(Tab::Projector).link()) {
            notify(t::POPUP_BLOCKED);
        }
    };
    let showing = vec![
        heading(t::ON_THE_WALL),
        live(move || wall_switches(session)),
        line("muted", t::PROJECTOR_EXPLAINED),
        actions(vec![button(t::OPEN_PROJECTOR, projector)]),
    ];
    let files = vec![
        button(t::HISTORY_CSV, move || downloads::history(session.game.peek())),
        button(t::STANDINGS_CSV, move || downloads::standings(&session.game.peek())),
        downloads::backup_button(session),
    ];
    let files =
        vec![heading(t::FILES), actions(files), downloads::dialect_switch(), line("muted", t::BACKUP_ADVICE)];
    let finish = vec![
        button(t::STOP_FOR_TODAY, move || stop_for_today(session)),
        button(t::END_GAME, move || end_game(session)),
    ];
    let cards = vec![
        block("card", basics(session, finish)),
        block("card", rules(session)),
        block("card", showing),
        block("card", files),
    ];
    block("page wide", vec![title("", t::SETTINGS), block("cards", cards)])
}

/// Sends a command whenever the text changes to something that the game accepts.
fn saved_as_typed(session: Session, label: Phrase, initial: String, command: fn(&str) -> Command) -> Html {
    let typed = Var::new(initial);
    let untouched = typed.peek();
    let outcome = live(move || {
        let now = typed.read();
        let refusal: Option<GameError> =
            if Rc::ptr_eq(&now, &untouched) { None } else { session.apply(command(&now)).err() };
        maybe(refusal.map(|refusal| text(t::game_error(&refusal))))
    });
    group(vec![TextField::new(label, typed).view(), spoken("alert", "error", outcome)])
}

fn basics(session: Session, finish: Vec<Html>) -> Vec<Html> {
    let game = session.game.peek();
    vec![
        heading(t::THIS_GAME),
        saved_as_typed(session, t::TITLE, game.title().to_owned(), |title| {
            Command::SetTitle(title.to_owned())
        }),
        saved_as_typed(session, t::ROUNDS, game.planned_rounds().to_string(), |count| {
            Command::SetPlannedRounds(whole_number(count).unwrap_or(0))
        }),
        live(move || {
            order_select(session.game.read().options(), move |options| {
                session.send(Command::SetOptions(options))
            })
        }),
        actions(finish),
    ]
}

fn wall_switches(session: Session) -> Html {
    let options = session.game.read().options();
    group(vec![
        winners_only_switch(session, options),
        private_screen_switch(options, move |options| session.send(Command::SetOptions(options))),
    ])
}

fn rules(session: Session) -> Vec<Html> {
    let choice = keyed(
        move || session.game.read().rules().to_string(),
        move || {
            let game = session.game.peek();
            let rules = game.rules().clone();
            let summary = line("", t::rules_summary(&rules));
            let form = RulesForm::new(&rules);
            let allow = (!rules.ends_allowed()).then(|| {
                button(t::ALLOW_ENDS, move || session.send(Command::SetRules(rules.allowing_ends())))
            });
            if game.rules_are_fixed() {
                return group(vec![
                    summary,
                    line("muted", t::ERROR_RULES_FIXED),
                    actions(vec![maybe(allow)]),
                ]);
            }
            let change = button(t::USE_THESE_RULES, move || {
                form.rules().map_or((), |rules| session.send(Command::SetRules(rules)))
            });
            group(vec![summary, form.view(), actions(vec![change, maybe(allow)])])
        },
    );
    let practice = live(move || {
        let game = session.game.read();
        let (round, label) = (
            game.rounds().len(),
            if game.stage() == Stage::Entry { t::THIS_IS_PRACTICE } else { t::NEXT_IS_PRACTICE },
        );
        checkbox(label, game.open_round_is_practice(), move |practice| {
            session.send(Command::SetPractice { round, practice })
        })
    });
    vec![heading(t::SCORING), choice, practice]
}
