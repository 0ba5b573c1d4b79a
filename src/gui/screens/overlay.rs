//! What can come up over any screen: problems, notices, and the keys that always work.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::{
    keys::Action,
    navigation::Screen,
    widgets::{Anchor, Draw, Gui, TextStyle, area, theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(mut gui: Gui, screen: Res<State<Screen>>) {
    let page = &mut gui.page("overlay");
    // Except where a key may be being pressed in order to give it another job.
    if *screen != Screen::Keys {
        page.profile.settings.mute ^= page.pressed_anywhere(Action::Mute);
        page.profile.settings.full_screen ^= page.pressed_anywhere(Action::FullScreen);
    }
    if let Some((notice, _)) = &page.profile.notice {
        let text = format!("{} {}", notice.say(page.lang), page.say("notice-play-goes-on"));
        page.anchor(Anchor::Top);
        let rect = area(340.0, 130.0, 600.0, page.measure(&text, TextStyle::bold(14.0), 568.0).y.min(90.0) + 24.0);
        page.panel(rect);
        page.outline(rect, 14.0, 2.0, theme::RAGE);
        page.paragraph(rect.shrink2([16.0, 12.0].into()), &text, TextStyle::bold(14.0));
    }
    if let Some(text) = page.profile.problems.front().map(|problem| problem.say(page.lang))
        && page.question(&page.say("problem-title"), &text, &["ok"]).is_some()
    {
        page.profile.problems.pop_front();
    }
}
