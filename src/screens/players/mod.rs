//! The roster: joining, leaving, returning, renaming, merging and changing groups.

mod groups;
mod merge;
mod rename;

use engine::bots::opponents;
use engine::game::{Command, Game, PlayerId};
use engine::present::{RosterRow, roster_rows};
use groups::{Move, RulesOfGroups};
use leptos::prelude::*;
use merge::Merge;
use rename::Rename;
use wording::t;

use crate::components::{AddPlayers, Column, DataTable, RowButton};
use crate::platform::page;
use crate::state::use_open_game;

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Rename(PlayerId),
    Merge(PlayerId),
    Move(PlayerId),
}

#[component]
pub fn Players() -> impl IntoView {
    let game = use_open_game();
    let editing = RwSignal::new(None::<Edit>);
    let add_computer = move |_| {
        let computer = game.with(|game| {
            opponents(1, game.roster(), page::random(), &wording::computer_names(game.roster()))
        });
        game.send(Command::Join(computer));
    };
    let column = Column::<RosterRow>::new;
    let has_groups = game.with_untracked(Game::has_groups);
    let mut columns = vec![
        column(t!("roster-number"), "rank").by_number(|row| row.player.place() as f64),
        column(t!("name"), "").by_name(|row| wording::name(&row.who)),
    ];
    let by_group = |row: &RosterRow| format!("{:0>6}", row.group.as_deref().unwrap_or(""));
    columns.extend(has_groups.then(|| column(t!("role-group"), "").by_text(by_group)));
    columns.push(column(t!("actions"), "controls"));
    let on_close = Callback::new(move |()| editing.set(None));
    view! {
        <div class="page">
            <h1>{t!("players")}</h1>
            <p class="muted">{t!("roster-explained")}</p>
            <div class="actions">
                <AddPlayers class="primary" />
                <button on:click=add_computer>{t!("add-computer")}</button>
            </div>
            <RulesOfGroups />
            <DataTable label=t!("players") columns rows=game.memo(roster_rows) let:row>
                <Line row has_groups editing />
            </DataTable>
            {move || {
                editing
                    .get()
                    .map(|edit| match edit {
                        Edit::Rename(player) => view! { <Rename player on_close /> }.into_any(),
                        Edit::Merge(from) => view! { <Merge from on_close /> }.into_any(),
                        Edit::Move(player) => view! { <Move player on_close /> }.into_any(),
                    })
            }}
        </div>
    }
}

#[component]
fn Line(row: RosterRow, has_groups: bool, editing: RwSignal<Option<Edit>>) -> impl IntoView {
    let game = use_open_game();
    let RosterRow { player, present, has_id, who, group } = row;
    let name = wording::name(&who);
    let tags = [has_id.then(|| t!("has-id")), (!present).then(|| t!("has-left"))];
    let move_button = group.is_some().then(|| {
        view! {
            <RowButton
                label=t!("move")
                about=name.clone()
                on_press=move || editing.set(Some(Edit::Move(player)))
            />
        }
    });
    view! {
        <tr class:muted=!present>
            <td class="rank">{player.list_number()}</td>
            <td>
                {name.clone()}
                {tags
                    .into_iter()
                    .flatten()
                    .map(|tag| view! { <span class="tag">{tag}</span> })
                    .collect_view()}
            </td>
            {has_groups.then(|| view! { <td>{group}</td> })}
            <td class="controls">
                <div class="row-actions">
                    {move_button}
                    <RowButton
                        label=t!("rename")
                        about=name.clone()
                        on_press=move || editing.set(Some(Edit::Rename(player)))
                    />
                    <RowButton
                        label=if present { t!("leave") } else { t!("return") }
                        about=name.clone()
                        on_press=move || game.send(Command::SetPresent(player, !present))
                    />
                    <RowButton
                        label=t!("merge")
                        about=name.clone()
                        on_press=move || editing.set(Some(Edit::Merge(player)))
                    />
                </div>
            </td>
        </tr>
    }
}
