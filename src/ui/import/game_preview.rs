//! The preview of a whole game read from a table.

use super::columns::Reader;
use super::source::{Source, frame};
use super::{advice, backup, cancel_button, notes, problem_table};
use crate::browser::storage;
use crate::game::saved::{looks_like_backup, stored_size};
use crate::rules::Rules;
use crate::tables::{PlanError, Purpose, Role, Table, plan_game};
use crate::ui::prelude::*;
use crate::ui::rules_form::RulesForm;
use crate::ui::sessions;

pub fn whole_game(source: &Source) -> Html {
    frame(t::IMPORT_GAME, t::IMPORT_HELP, source, &|text| {
        if looks_like_backup(text) {
            return (backup::preview(text), nothing());
        }
        let (form, stated) = (RulesForm::new(&Rules::default()), Var::new(None::<Rules>));
        let each = move || form.rules().map_or(1, |rules| rules.numbers_each());
        let propose = move |table: &Table| {
            // The file's own rules are proposed once, and the host may then pick others.
            if let Some(rules) = table.stated_rules().filter(|_| stated.peek().is_none()) {
                form.set(&rules);
                stated.set(Some(rules));
            }
            table.propose_roles(Purpose::WholeGame, each())
        };
        let (reader, controls) = Reader::new(text, Rc::new(each), Rc::new(propose));
        let plan = move |table: &Table, roles: &[Role]| match form.rules() {
            Ok(rules) => findings(
                reader,
                form,
                table,
                roles,
                Some(&rules).filter(|rules| stated.get().as_ref() != Some(rules)),
            ),
            Err(error) => reader.refusal(t::rules_error(error), false),
        };
        (
            reader.findings(Box::new(move || drop(form.rules())), Rc::new(plan)),
            group(vec![form.view(), controls]),
        )
    })
}

/// Says so beforehand if storage has too little room for these games.
pub fn room_warning(games: &[Game]) -> Html {
    let (needed, free) = (games.iter().map(stored_size).sum::<usize>(), storage::free_characters());
    maybe(
        (needed > free)
            .then(|| advice(t::WILL_NOT_FIT.with(&[&needed.div_ceil(1000), &(free / 1000)]), nothing())),
    )
}

/// The games leave the button when it is pressed, so a large one is not copied.
pub fn import_button(games: Vec<Game>) -> Html {
    let games = std::cell::Cell::new(games);
    Button::new(t::IMPORT, move || sessions::keep(games.take())).primary()
}

fn findings(reader: Reader, form: RulesForm, table: &Table, roles: &[Role], chosen: Option<&Rules>) -> Html {
    let mut plan = match plan_game(table, roles, chosen, t::ANONYMOUS.get()) {
        Ok(plan) => plan,
        Err(PlanError::ChooseNumbers) => {
            return reader.refusal(t::CHOOSE_GAME_COLUMNS.into(), table.header_row().is_none());
        }
        Err(PlanError::Standings) => return reader.refusal(t::STANDINGS_NOT_A_GAME.into(), false),
        Err(PlanError::Game(error)) => return reader.refusal(t::game_error(&error), false),
    };
    plan.game.apply(Command::SetTitle(t::IMPORTED_TITLE.with(&[&page::date_and_time(page::now()).0]))).ok();
    let (rounds, rules) = (plan.game.rounds().len(), plan.game.rules().clone());
    let numbers: usize = plan.game.rounds().iter().map(|round| round.score().numbers).sum();
    let finding = t::GAME_READ.with(&[&rounds, &plan.game.roster().len(), &numbers, &table.row_count()]);
    let is_anonymous = !roles.contains(&Role::Name) && !roles.contains(&Role::Id);
    let counts = [
        (plan.absences, t::NOTE_ABSENCES),
        (plan.empty_rounds, t::NOTE_EMPTY_ROUNDS),
        (plan.report.replaced(), t::NOTE_ANSWERED_AGAIN),
        (usize::from(is_anonymous), t::NOTE_ANONYMOUS),
    ];

    let mut warnings = Vec::new();
    if rules.numbers_each() == 1 && plan.report.replaced() * 2 > numbers {
        warnings.push(advice(t::MAYBE_TWO_NUMBERS.into(), nothing()));
    }
    if let ends @ 1.. = plan.report.refused_ends() {
        warnings.push(advice(
            t::ENDS_REFUSED.with(&[&ends]),
            button(t::ALLOW_ENDS, move || form.set(&rules.allowing_ends())),
        ));
    }
    if let Some(first) = plan.g_disagrees.first() {
        warnings.push(advice(t::G_DISAGREES.with(&[&plan.g_disagrees.len(), first]), nothing()));
    }
    let games = vec![plan.game];
    warnings.push(room_warning(&games));
    group(vec![
        spoken("status", "finding", text(finding)),
        notes(&counts),
        group(warnings),
        actions(vec![maybe((rounds > 0).then(|| import_button(games))), cancel_button()]),
        problem_table(&plan.report),
    ])
}
