//! Every catalogue, read by Fluent as the app runs.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../locales");

thread_local! {
    /// Each is parsed when it is first needed.
    static PARSED: RefCell<Vec<(&'static str, FluentBundle<FluentResource>)>> = const { RefCell::new(Vec::new()) };
}

/// The language of each file, in order.
pub fn tags() -> impl Iterator<Item = &'static str> {
    LOCALES.files().filter_map(|file| file.path().file_stem()?.to_str())
}

fn parse(tag: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    // The marks that isolate an argument's direction would end up in titles and file names.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("a new bundle has no functions yet");
    let source = LOCALES.get_file(format!("{tag}.ftl")).and_then(File::contents_utf8).unwrap_or_default();
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound),
    );
    bundle
}

pub fn message(tag: &'static str, id: &str, arguments: Vec<(&str, FluentValue<'_>)>) -> Option<String> {
    PARSED.with_borrow_mut(|parsed| {
        let place = parsed.iter().position(|(known, _)| *known == tag).unwrap_or_else(|| {
            parsed.push((tag, parse(tag)));
            parsed.len() - 1
        });
        let bundle = &parsed[place].1;
        let arguments = FluentArgs::from_iter(arguments);
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    })
}
