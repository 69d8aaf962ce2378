//! The Play tab: entry, the result, or the final standings.

mod call_next;
mod ending;
mod entry;
mod number_table;
mod result;
mod roll_call;
mod round_chart;
mod secret_field;
mod standings;
mod turn;

pub use number_table::number_table;
pub use result::round_summary;
pub use standings::{public_standings, standings_table};

use super::app::navigate;
use super::prelude::*;
use super::{downloads, focus};
use crate::game::Stage;

/// `hosting` is false for a follower or a projector window, which have no field and no controls.
pub fn screen(session: Session, hosting: bool) -> Html {
    let moment = move || {
        let game = session.game.read();
        format!("{} {}", game.stage() as u8, game.rounds().len())
    };
    keyed(moment, move || {
        focus::enter_screen();
        match session.game.peek().stage() {
            Stage::Entry => entry::screen(session, hosting),
            Stage::Result => while_in(session, Stage::Result, hosting, result::screen),
            Stage::Ended => while_in(session, Stage::Ended, hosting, ending::screen),
        }
    })
}

/// A view of each new state of the game, until the game leaves `stage` and the screen is replaced.
fn while_in(
    session: Session,
    stage: Stage,
    hosting: bool,
    view: fn(Session, &Rc<Game>, bool) -> Html,
) -> Html {
    live(move || {
        let game = session.game.read();
        maybe((game.stage() == stage).then(|| view(session, &game, hosting)))
    })
}

/// "Round 2 of 10", for the round with this index.
pub fn round_label(game: &Game, index: usize) -> String {
    let practice =
        game.rounds().get(index).map_or(game.open_round_is_practice(), |round| round.is_practice());
    if practice { t::PRACTICE_ROUND_OF } else { t::ROUND_OF }.with(&[&(index + 1), &game.last_round_number()])
}

pub fn stop_for_today(session: Session) {
    open_dialog(t::STOP_FOR_TODAY, move || {
        let backup = Button::new(t::DOWNLOAD_BACKUP, move || {
            downloads::backup(session, crate::game::saved::Sealed::LeftOut);
            navigate(Route::Start);
        });
        let buttons = vec![
            backup.autofocus().primary(),
            button(t::STOP_WITHOUT_BACKUP, || navigate(Route::Start)),
            button(t::CANCEL, close_dialog),
        ];
        group(vec![line("", t::STOP_EXPLAINED), line("muted", t::BACKUP_ADVICE), actions(buttons)])
    });
}

/// Asks first if planned rounds remain, or one is open.
pub fn end_game(session: Session) {
    let end = move || {
        session.send(Command::End);
        navigate(session.route(Tab::Play));
    };
    if session.game.peek().plan_is_complete() && session.game.peek().stage() != Stage::Entry {
        end()
    } else {
        confirm(t::END_QUESTION.into(), t::END_EXPLAINED.into(), t::END_GAME, end)
    }
}
