//! The code that takes a phone to the phone page or to the host's form.

use engine::game::{Game, Way};
use engine::present::join_link;
use engine::ticket::QrPicture;
use leptos::prelude::*;
use wording::{Language, t};

use super::stressed::stressed;
use crate::components::{CopyLink, Dialog, FormLinkField, Keyed, PhonePage, PhonePageField, game_intake};
use crate::state::use_open_game;

/// Where the room is sent.
#[derive(Clone, PartialEq)]
struct Destination {
    address: Option<String>,
    /// False for an address that means nothing outside this browser.
    can_be_scanned: bool,
    lead: String,
    warning: Option<String>,
    check_words: Option<String>,
}

impl Destination {
    fn form(game: &Game) -> Self {
        let address = Some(game.intake().form_link.clone()).filter(|link| !link.is_empty());
        let lead = if address.is_some() { t!("hall-scan-form") } else { t!("hall-no-form-link") };
        Self { address, can_be_scanned: true, lead, warning: None, check_words: None }
    }

    /// `None` until the game has a key.
    fn phone_page(game: &Game, page: &PhonePage) -> Option<Self> {
        let link = join_link(game)?;
        let (address, can_be_scanned) = match page {
            PhonePage::Reachable(address) | PhonePage::Localhost(address) => (Some(address), true),
            PhonePage::InFile(address) => (address.as_ref(), false),
        };
        let query = if game.intake().by_camera && can_be_scanned { "?camera" } else { "" };
        Some(Self {
            address: address.map(|address| format!("{address}{query}#{link}")),
            can_be_scanned,
            lead: if game.needs_new_scan() { t!("hall-scan-again") } else { t!("hall-scan-once") },
            warning: page.warning(),
            check_words: Some(wording::check_words(&link.key, Language::current())),
        })
    }
}

#[component]
pub fn Invitation(way: Way, hosting: bool) -> impl IntoView {
    let (game, page) = (use_open_game(), Memo::new(|_| PhonePage::current()));
    let destination = game.memo(move |game| match way {
        Way::Form => Some(Destination::form(game)),
        Way::Phones | Way::Laptop => Destination::phone_page(game, &page.read()),
    });
    let setting_address = RwSignal::new(false);
    let close = move || setting_address.set(false);
    view! {
        <Keyed by=destination let:destination>
            {destination.map(|destination| view! { <Signpost destination hosting setting_address /> })}
        </Keyed>
        <Show when=move || setting_address.get()>
            <Dialog title=t!("set-address") on_close=close>
                <Show when=move || way == Way::Form fallback=PhonePageField>
                    <FormLinkField intake=game_intake(game) />
                </Show>
                <div class="actions">
                    <button on:click=move |_| close()>{t!("close")}</button>
                </div>
            </Dialog>
        </Show>
    }
}

#[component]
fn Signpost(destination: Destination, hosting: bool, setting_address: RwSignal<bool>) -> impl IntoView {
    let Destination { address, can_be_scanned, lead, warning, check_words } = destination;
    let game = use_open_game();
    let picture = address.as_deref().filter(|_| can_be_scanned).and_then(QrPicture::of);
    let caption =
        check_words.as_ref().map_or_else(|| lead.clone(), |words| t!("hall-check-words", words = words));
    let enlarge = move |_| game.update_wall(|wall| wall.code_fills_screen = true);
    let enlarge = (hosting && picture.is_some())
        .then(|| view! { <button class="quiet" on:click=enlarge>{t!("hall-enlarge")}</button> });
    let ask = move |_| setting_address.set(true);
    let set_address = (hosting && (address.is_none() || warning.is_some()))
        .then(|| view! { <button class="quiet" on:click=ask>{t!("set-address")}</button> });
    let copy = address.clone().filter(|_| hosting && can_be_scanned);
    let copy = copy.map(|link| view! { <CopyLink label=t!("copy-join-link") link class="quiet" /> });
    let link = address.map(
        |address| view! { <a href=address target="_blank" rel="noopener noreferrer">{t!("join-link")}</a> },
    );
    let check_words = check_words.map(|words| stressed(words, |words| t!("hall-check-words", words = words)));
    view! {
        {picture.map(|picture| view! { <Code picture caption hosting /> })}
        <p class="hall-links">{link} {enlarge} {set_address} {copy}</p>
        <p class="hall-lead">{lead}</p>
        {warning.map(|warning| view! { <p class="advice">{warning}</p> })}
        {check_words.map(|words| view! { <p>{words}</p> })}
    }
}

/// While the host says so it fills the screen, in the projector's window too.
#[component]
fn Code(picture: QrPicture, caption: String, hosting: bool) -> impl IntoView {
    let (game, picture) = (use_open_game(), StoredValue::new(picture));
    let fills = Memo::new(move |_| game.wall().code_fills_screen);
    let shrink = move || game.update_wall(|wall| wall.code_fills_screen = false);
    let drawing = move || {
        let picture = picture.get_value();
        view! {
            <svg
                class="hall-code"
                role="img"
                aria-label=t!("hall-code")
                viewBox=picture.view_box()
                preserveAspectRatio="xMinYMin"
                shape-rendering="crispEdges"
            >
                <rect width="100%" height="100%" fill="white" />
                <path d=picture.path.clone() fill="black" />
            </svg>
        }
    };
    view! {
        {drawing()}
        <Show when=move || fills.get()>
            <div class="whole-screen">
                <Dialog title=caption.clone() on_close=shrink>
                    {drawing()}
                    {hosting.then(|| view! { <button on:click=move |_| shrink()>{t!("close")}</button> })}
                </Dialog>
            </div>
        </Show>
    }
}
