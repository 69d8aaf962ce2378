//! The phone page's messages, which build.rs has formatted but for their arguments.

use fluent_bundle::FluentValue;

/// The language, ID and text of each.
static MESSAGES: &[(&str, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/phone_messages.rs"));

/// The language of each message, in order.
pub fn tags() -> impl Iterator<Item = &'static str> {
    MESSAGES.iter().map(|(tag, _, _)| *tag)
}

/// Numbers must be whole.
pub fn message(tag: &str, id: &str, arguments: Vec<(&str, FluentValue<'_>)>) -> Option<String> {
    let (_, _, text) = MESSAGES.iter().find(|known| (known.0, known.1) == (tag, id))?;
    arguments.into_iter().try_fold(text.to_string(), |text, (name, value)| {
        let value = match value {
            FluentValue::String(value) => value.into_owned(),
            FluentValue::Number(number) => (number.value as i64).to_string(),
            _ => return None,
        };
        Some(text.replace(&format!("{{${name}}}"), &value))
    })
}
