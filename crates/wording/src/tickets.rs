//! The hall, its tickets, and what the wall and a phone both say.

use engine::game::{Intake, Way};
use engine::present::{HeldFor, HeldTicket, Offer};
use engine::rules::{Rules, Statistic};
use engine::ticket::{PublicKey, TicketError};

use crate::{Language, bare_name, t};

/// Two words that follow from the key, by which a player can tell that their link is the wall's.
pub fn check_words(key: &PublicKey, language: Language) -> String {
    let [first, second] = key.check_words();
    let pick = |list: String, place| list.split_whitespace().nth(place).unwrap_or_default().to_owned();
    let first = pick(t!(in language, "check-words-first"), first);
    t!(in language, "check-words", first = first, second = pick(t!(in language, "check-words-second"), second))
}

/// How to win, in one short sentence.
pub fn rule_line(rules: &Rules) -> String {
    let formula = rules.formula();
    let multiplier = formula.multiplier().to_string();
    let statistic = match formula.statistic() {
        Statistic::Mean => t!("rule-line-mean"),
        Statistic::Median => t!("rule-line-median"),
        Statistic::Maximum => t!("rule-line-maximum"),
    };
    match formula.constant().map(ToString::to_string) {
        Some(constant) => {
            t!("rule-line-plus", multiplier = multiplier, statistic = statistic, constant = constant)
        }
        None => t!("rule-line", multiplier = multiplier, statistic = statistic),
    }
}

/// What players are to do with their number, and a second sentence about it. `None` for the hot seat.
pub fn way_in(intake: &Intake) -> Option<[String; 2]> {
    Some(match intake.way {
        Way::Laptop => return None,
        Way::Phones if intake.by_camera => [t!("hall-camera-lead"), t!("hall-camera-rest")],
        Way::Phones => [t!("hall-tickets-lead"), t!("hall-tickets-rest")],
        Way::Form if intake.form_link.is_empty() => [t!("hall-chat-lead"), t!("hall-paste-rest")],
        Way::Form => [t!("hall-form-lead"), t!("hall-paste-rest")],
    })
}

/// For the phone page, which has no Fluent to choose among the forms.
pub fn ordinal(place: u32) -> String {
    match (place % 10, place / 10 % 10) {
        (_, 1) | (0 | 4.., _) => t!("phone-nth", place = place),
        (1, _) => t!("phone-nth-one", place = place),
        (2, _) => t!("phone-nth-two", place = place),
        (3, _) => t!("phone-nth-three", place = place),
    }
}

/// Why something that starts like a ticket is not taken.
pub fn ticket_error(error: TicketError) -> String {
    match error {
        TicketError::CutShort => t!("ticket-cut-short"),
        TicketError::OtherGame => t!("ticket-other-game"),
        TicketError::Changed => t!("ticket-changed"),
        TicketError::LaterVersion => t!("ticket-later-version"),
    }
}

/// Whose ticket waits, and why.
pub fn held_ticket(ticket: &HeldTicket) -> String {
    let name = &ticket.name;
    match &ticket.reason {
        HeldFor::Round(round) => t!("held-round", name = name, round = round),
        HeldFor::Name => t!("held-name", name = name),
        HeldFor::SecondPhone(player) if bare_name(player) == *name => t!("held-second-phone", name = name),
        HeldFor::SecondPhone(player) => t!("held-second-phone-as", name = name, player = bare_name(player)),
        HeldFor::PhoneOf(holder) => t!("held-phone-of", holder = bare_name(holder), name = name),
        HeldFor::Sealed => t!("held-sealed", name = name),
        HeldFor::Rules => t!("held-rules", name = name),
    }
}

/// The label of a button beside a waiting ticket.
pub fn offer(offer: &Offer) -> String {
    match offer {
        Offer::Count => t!("held-count-it"),
        Offer::NewPhone => t!("held-new-phone"),
        Offer::Replace => t!("held-replace"),
        Offer::From(who) => t!("held-from", name = bare_name(who)),
        Offer::Rename(who) => t!("held-rename", name = bare_name(who)),
        Offer::NewPlayer => t!("held-new-player"),
        Offer::LeaveOut => t!("held-leave-out"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use engine::ticket::CHECK_WORD_CHOICES;

    use super::*;

    #[test]
    fn each_language_has_a_different_word_for_every_choice() {
        for language in Language::all() {
            for list in [t!(in language, "check-words-first"), t!(in language, "check-words-second")] {
                assert_eq!(list.split_whitespace().count(), CHECK_WORD_CHOICES);
                assert_eq!(list.split_whitespace().collect::<HashSet<_>>().len(), CHECK_WORD_CHOICES);
            }
        }
    }

    #[test]
    fn the_rule_line_follows_the_treatment() {
        let line = |rules: &str| rule_line(&rules.parse().unwrap());
        assert_eq!(line("p=2/3"), "Nearest to 2/3 times the mean wins.");
        assert_eq!(line("p=0.7 of=median plus=18"), "Nearest to 0.7 × (the median + 18) wins.");
    }
}
