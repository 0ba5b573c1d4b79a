//! What can come up over any screen: problems, notices, and the keys that always work.

use bevy_egui::EguiPrimaryContextPass;

use crate::gui::{prelude::*, widgets::Draw};

/// On the stage: below the winner's banner, and above the faces.
const NOTICE_TOP: f32 = 164.0;
const NOTICE_WIDTH: f32 = 760.0;
const MARK_HEIGHT: f32 = 22.0;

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
    page.name_window();
    unsaved_mark(page);
    notice(page);
    problems(page);
}

/// Stays for as long as anything can't be stored.
fn unsaved_mark(page: &mut Page) {
    if page.profile.unsaved.is_empty() {
        return;
    }
    let text = page.say("not-saved");
    let style = TextStyle::bold(16.0).color(theme::NIGHT).centred();
    let width = page.measure(&text, style, NOTICE_WIDTH).x + 24.0;
    let window = page.window();
    let rect = area(window.center().x - width / 2.0, window.top(), width, MARK_HEIGHT);
    page.paint_card(rect, theme::RAGE);
    page.text(rect, &text, style);
    page.announce("not-saved", &text);
}

fn notice(page: &mut Page) {
    let Some((notice, _)) = &page.profile.notice else { return };
    let text = format!("{} {}", notice.say(page.lang), page.say("notice-play-goes-on"));
    let window = page.window();
    let place = window.shrink2(vec2((window.width() - NOTICE_WIDTH).max(24.0) / 2.0, 0.0));
    page.at(place.with_min_y(page.on_stage(0.0, NOTICE_TOP).y), |page| {
        page.card(theme::RAGE, |page| page.label(&text, TextStyle::bold(16.0)));
    });
    page.announce("notice", &text);
}

/// However many there are, they share one dialog.
fn problems(page: &mut Page) {
    let texts: Vec<_> = page.profile.problems.iter().map(|problem| problem.say(page.lang)).collect();
    if !texts.is_empty() && page.question(&page.say("problem-title"), &texts.join("\n\n"), &["ok"]).is_some() {
        page.profile.problems.clear();
    }
}
