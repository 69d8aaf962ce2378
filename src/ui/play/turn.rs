//! One player's turn: their number or two, and the ways to pass.

use super::secret_field::SecretField;
use crate::game::{Batch, Status};
use crate::rules::{Entry, NumberError, Rules};
use crate::ui::names::{is_you, name_of};
use crate::ui::prelude::*;

pub fn view(session: Session, game: &Game, player: PlayerId, turns_passed: Var<usize>) -> Html {
    let (rules, solo) = (game.rules().clone(), game.solo_player().is_some());
    let error = Var::new(String::new());
    let labels = &[t::YOUR_NUMBER, t::YOUR_SECOND_NUMBER][..rules.numbers_each()];
    let fields: Rc<[SecretField]> = labels.iter().map(|&label| SecretField::new(label, !solo)).collect();

    let hint = t::NUMBER_HINT.with(&[&t::range(&rules)]);
    let typed = fields.clone();
    let submit: Rc<dyn Callback> = Rc::new(move || match read(&typed, &rules) {
        Ok(entry) => {
            typed.iter().for_each(SecretField::clear);
            session.send(Command::Seal(Batch::of(vec![(player, entry)])));
            if solo {
                session.send(Command::Reveal);
            }
            turns_passed.update(|count| *count += 1);
        }
        Err((place, cause)) => {
            // Moving on from the first of two numbers is no error.
            let moving_on = place > 0 && cause == NumberError::Empty && !typed[place].has_focus();
            error.set(if moving_on { String::new() } else { t::number_advice(cause, &rules) });
            typed[place].start_over();
        }
    });

    let can_peek = game.options().private_screen;
    let views = fields.iter().enumerate().map(|(place, field)| {
        field.view(if place == 0 { &hint } else { "" }, place == 0, can_peek, submit.clone())
    });
    let mut row: Vec<Html> = views.collect();
    row.push(Button::new(t::SEAL, move || submit.run()).class("primary seal").view());
    let fields = block("turn-fields", row);

    let headline = if solo || is_you(game, player) {
        t::YOUR_MOVE.into()
    } else {
        t::YOUR_TURN.with(&[&name_of(game, player)])
    };
    announce(headline.clone());
    let size = if headline.chars().count() > 24 { "big" } else { "huge" };
    let again = matches!(game.status(player), Status::Sealed | Status::SealedAgain);
    group(vec![
        title(size, headline),
        maybe(again.then(|| line("advice", t::ENTERING_AGAIN))),
        fields,
        error_line(error),
        maybe((!solo).then(|| passing(session, player, again, game.options().any_order, turns_passed))),
    ])
}

/// The entry, or the first field that is wrong and why.
fn read(fields: &[SecretField], rules: &Rules) -> Result<Entry, (usize, NumberError)> {
    let numbers = fields
        .iter()
        .enumerate()
        .map(|(place, field)| rules.read(&field.value()).map_err(|cause| (place, cause)));
    Entry::from_numbers(numbers.collect::<Result<_, _>>()?).ok_or((0, NumberError::Empty))
}

fn passing(
    session: Session,
    player: PlayerId,
    again: bool,
    any_order: bool,
    turns_passed: Var<usize>,
) -> Html {
    let pass = |label: Phrase, command: Command| {
        button(label, move || {
            session.send(command.clone());
            turns_passed.update(|count| *count += 1);
        })
    };
    let sit_out = move || session.send(Command::SitOut(player));
    let buttons = if again {
        let withdraw =
            move || confirm(t::WITHDRAW_QUESTION.into(), t::WITHDRAW_EXPLAINED.into(), t::SIT_OUT, sit_out);
        vec![pass(t::KEEP_SEALED, Command::Call(None)), button(t::SIT_OUT, withdraw)]
    } else {
        vec![
            pass(t::LATER, Command::Later(player)),
            button(t::SIT_OUT, sit_out),
            maybe(any_order.then(|| pass(t::NOT_ME, Command::Call(None)))),
        ]
    };
    let next = live(move || {
        let game = session.game.read();
        let after = game.queue().get(1).map(|&next| t::UP_NEXT.with(&[&name_of(&game, next)]));
        maybe((!any_order).then(|| span("up-next", after.unwrap_or_else(|| t::LAST_IN_LINE.into()))))
    });
    actions(vec![group(buttons), next])
}
