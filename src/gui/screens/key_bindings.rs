//! The screen on which keys are changed.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::add_screen;
use crate::{
    gui::{
        keys::{Action, PICK_KEYS, can_bind},
        navigation::Screen,
        widgets::{Button, Gui, TextStyle, Tile, area, cells, theme},
    },
    rules::Side,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Keys, draw);
}

fn draw(mut gui: Gui, keyboard: Res<ButtonInput<KeyCode>>, mut changing: Local<Option<Action>>) {
    let page = &mut gui.page("keys");
    page.old_heading("settings-keys");
    if Button::new(page.say("keys-reset")).old_show(page, area(948.0, 20.0, 300.0, 44.0)) {
        page.profile.settings.keys.clear();
    }
    let groups = [
        (page.say("keys-general"), theme::TEXT, Action::GENERAL.to_vec()),
        (page.say("keys-side-a"), theme::RED, Action::picks(Side::A).collect()),
        (page.say("keys-side-b"), theme::BLUE, Action::picks(Side::B).collect()),
    ];
    for ((title, color, actions), column) in groups.into_iter().zip(cells(area(32.0, 82.0, 1216.0, 566.0), 3, 1, 16.0))
    {
        page.panel(column);
        let inner = column.shrink(18.0);
        page.text(inner.with_max_y(inner.top() + 30.0), &title, TextStyle::heavy(19.0).color(color));
        for (action, rect) in actions.into_iter().zip(cells(inner.with_min_y(inner.top() + 42.0), 1, PICK_KEYS, 6.0)) {
            let name = action.name(page.lang);
            if Tile::default().old_show(page, rect, &name).pressed {
                *changing = Some(action);
            }
            let (label, cap) = rect.shrink2(vec2(14.0, 8.0)).split_left_right_at_x(rect.right() - 104.0);
            page.text(label, &name, TextStyle::plain(16.0).color(theme::TEXT));
            page.key_cap(cap, action);
        }
    }
    page.paragraph(area(40.0, 662.0, 1200.0, 44.0), &page.say("keys-note"), TextStyle::plain(15.0).centred());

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
