//! The screen on which keys are changed.

use super::menu::{add_screen, header};
use crate::gui::{keys::can_bind, prelude::*};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Keys, draw);
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut changing: Local<Option<Action>>,
) {
    let page = &mut gui.page("keys");
    let back = header(page, &page.say("settings-keys"), |row| {
        if row.button_right(row.page.button("keys-reset")) {
            row.page.profile.settings.keys.clear();
        }
    });
    if back {
        navigation.back();
    }
    *changing = page.scroll("keys", groups).or(*changing);
    page.footer(|page| page.label(&page.say("keys-note"), TextStyle::plain(16.0).centred()));

    let Some(action) = *changing else { return };
    let cancelled = page.question(&action.name(page.lang), &page.say("keys-press"), &["cancel"]).is_some();
    let key = keyboard.get_just_pressed().find(|&&key| can_bind(key));
    if let Some(&key) = key {
        action.bind(key, &mut page.profile.settings);
    }
    if cancelled || key.is_some() {
        *changing = None;
    }
}

/// Returns the action that was pressed.
fn groups(page: &mut Page) -> Option<Action> {
    let groups = [
        ("keys-general", theme::TEXT, Action::GENERAL.to_vec()),
        ("keys-side-a", theme::RED, Action::picks(Side::A).collect()),
        ("keys-side-b", theme::BLUE, Action::picks(Side::B).collect()),
    ];
    let mut pressed = None;
    page.grid(250.0, groups, |page, (title, color, actions)| {
        page.boxed(|page| {
            page.label(&page.say(title), TextStyle::heavy(19.0).color(color));
            page.gap(5.0);
            for action in actions {
                if binding(page, action) {
                    pressed = Some(action);
                }
            }
        });
    });
    pressed
}

fn binding(page: &mut Page, action: Action) -> bool {
    let label = action.name(page.lang);
    let touch = Tile { first: true, ..default() }.show(page, &format!("key-{}", action.id()), &label, |page| {
        page.row(|row| {
            let width = row.page.measure(&row.page.key_label(action), TextStyle::heavy(16.0), 120.0).x;
            row.right(width.max(36.0) + 16.0, |page| {
                let cap = page.strip(26.0);
                page.key_cap(cap, action);
            });
            row.rest(|page| page.label(&label, TextStyle::plain(16.0).color(theme::TEXT)));
        });
    });
    touch.pressed
}
