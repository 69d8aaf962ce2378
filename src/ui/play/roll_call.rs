//! Who has sealed and who is missing. Only one page of the roster is drawn.

use crate::game::Status;
use crate::ui::prelude::*;

const PAGE: usize = 16;

pub fn view(session: Session, hosting: bool) -> Html {
    let missing_only = Var::new(false);
    live(move || {
        let game = session.game.read();
        let progress = game.progress();
        let (expected, turn) = (progress.sealed + progress.missing, game.turn());
        let is_listed = |&player: &PlayerId| match game.status(player) {
            Status::Left => false,
            Status::Waiting | Status::Later => true,
            _ => !*missing_only.peek(),
        };
        let listed: Vec<PlayerId> = (0..game.roster().len()).filter(is_listed).collect();
        let is_long = listed.len() > PAGE || missing_only.get();
        let page = Var::new(listed.iter().position(|&player| Some(player) == turn).unwrap_or(0) / PAGE);
        let rows = live(move || {
            let game = session.game.peek();
            let shown = listed
                .iter()
                .skip(page.get() * PAGE)
                .take(PAGE)
                .filter(|&&player| player < game.roster().len());
            let rows = shown.map(|&player| row(session, &game, player, Some(player) == turn, hosting));
            group(vec![
                list("roll-call", rows.collect()),
                pager(page.get(), PAGE, listed.len(), move |next| page.set(next)),
            ])
        });
        block(
            "roll",
            vec![
                heading(t::SEALED_OF.with(&[&progress.sealed, &expected])),
                progress_bar(t::SEALED_SO_FAR, Some((progress.sealed, expected))),
                rows,
                maybe(
                    is_long.then(|| {
                        checkbox(t::MISSING_ONLY, missing_only.get(), move |on| missing_only.set(on))
                    }),
                ),
            ],
        )
    })
}

fn row(session: Session, game: &Game, player: PlayerId, has_turn: bool, hosting: bool) -> Html {
    let (class, state) = match game.status(player) {
        _ if has_turn => ("now", t::STATUS_NOW.get()),
        Status::Sealed if game.roster()[player].is_computer() => ("done", t::STATUS_COMPUTER.get()),
        Status::Sealed => ("done", t::STATUS_SEALED.get()),
        Status::SealedAgain => ("done", t::STATUS_SEALED_AGAIN.get()),
        Status::SatOut => ("done", t::STATUS_SAT_OUT.get()),
        Status::Later => ("", t::STATUS_LATER.get()),
        Status::Waiting | Status::Left => ("", ""),
    };
    let name = game.roster().label(player);
    let name = if hosting && !has_turn && !game.roster()[player].is_computer() {
        let purpose = if class == "done" { t::ENTER_AGAIN_FOR } else { t::GIVE_TURN_TO }.with(&[&name]);
        Button::new(name, move || session.send(Command::Call(Some(player))))
            .named(purpose)
            .class("who")
            .view()
    } else {
        span("who", name)
    };
    let number = game.options().any_order.then(|| span("place", (player + 1).to_string()));
    item(class, vec![maybe(number), name, span("state", state)])
}
