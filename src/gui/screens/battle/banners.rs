//! Words over the stage: the opening, rising numbers, a rival's lines and the K.O.

use bevy_egui::egui::{Shape, Stroke};

use super::{panels::BattlePanels, visible::Visible};
use crate::{
    gui::{
        playback::{Body, Cue, Hit, Playing},
        prelude::*,
        stage::chest,
    },
    rules::{Effectiveness, Ending, Outcome},
};

pub(super) fn draw<G: BattlePanels>(page: &Page, visible: &Visible<G>) {
    let playing = visible.scene.playing;
    speech(page, visible);
    let across = Rect::from_center_size(page.on_stage(640.0, 175.0), vec2(1100.0, 130.0));
    let slam = |progress: f32| 1.0 + 1.2 * (1.0 - progress * 6.0).max(0.0).powi(2);
    match (playing.map(|playing| (playing.cue, playing.approach(), playing.aftermath())), visible.scene.ending) {
        (Some((Cue::Opening, approach, None)), _) => {
            page.shout(across, &page.say("banner-rumble"), TextStyle::heavy(54.0), slam(approach), 1.0);
        }
        (Some((Cue::Opening, _, Some(after))), _) => {
            page.shout(
                across,
                &page.say("banner-fight"),
                TextStyle::heavy(104.0).color(theme::GOLD),
                slam(after),
                1.0 - after.powi(4),
            );
        }
        (Some((Cue::End(ending), _, Some(after))), _) => {
            page.shout(
                across,
                &page.say(ending_banner(ending)),
                TextStyle::heavy(104.0).color(theme::GOLD),
                slam(after),
                1.0,
            );
        }
        (None, Some(ending)) => {
            let (text, color) = match ending.outcome() {
                Outcome::Win(side) => {
                    (t!(page.lang, "result-wins", name = visible.names[side].as_str()), theme::corner(side))
                }
                Outcome::Draw => (page.say("result-draw"), theme::GOLD),
            };
            // Narrower than the other banners, to leave room for a rival's last words.
            let size = if text.chars().count() > 16 { 42.0 } else { 60.0 };
            page.shout(
                across.shrink2(vec2(250.0, 0.0)),
                &text.to_uppercase(),
                TextStyle::heavy(size).color(color),
                1.0,
                1.0,
            );
        }
        _ => playing.into_iter().for_each(|playing| rising_words(page, visible, playing)),
    }
}

fn ending_banner(ending: Ending) -> &'static str {
    match ending {
        Ending::KnockOut(_) | Ending::WipeOut(_) => "banner-knock-out",
        Ending::DoubleKnockOut => "banner-double-knock-out",
        Ending::NoScrapperLeft | Ending::TurnLimit => "banner-draw",
        Ending::Forfeit(_) | Ending::DoubleForfeit => "banner-forfeit",
    }
}

/// What a rival says before the first turn, and after the last.
fn speech<G: Game>(page: &Page, visible: &Visible<G>) {
    let Some(host) = visible.session.host() else { return };
    let line = match visible.scene.ending.map(Ending::outcome) {
        None if visible.shown.rows == 0 && visible.shown.opened && !visible.is_between_turns() => "before",
        Some(Outcome::Win(Side::B)) => "won",
        Some(Outcome::Win(Side::A)) => "lost",
        _ => return,
    };
    let text = page.lang.term("rival", &format!("{host}-{line}"));
    let style = TextStyle::bold(17.0).color(theme::NIGHT).centred();
    let size = page.measure(&text, style, 300.0) + vec2(28.0, 18.0);
    let mouth = page.on_stage(1105.0, 240.0);
    let bubble = Rect::from_center_size(mouth - vec2(0.0, 18.0 + size.y / 2.0), size);
    let tail = vec![mouth, bubble.center_bottom() + vec2(-22.0, -1.0), bubble.center_bottom() + vec2(2.0, -1.0)];
    page.fill(bubble, 14.0, theme::TEXT);
    page.paint(Shape::convex_polygon(tail, theme::TEXT, Stroke::NONE));
    page.paragraph(bubble.shrink2(vec2(12.0, 8.0)), &text, style);
}

fn rising_words<G: BattlePanels>(page: &Page, visible: &Visible<G>, playing: Playing) {
    let Some(after) = playing.aftermath() else { return };
    let lang = page.lang;
    let scrapper = Body::Scrapper;
    let rise = |body, text: &str, size: f32, color: Color32, lift: f32| {
        let from = chest(visible.scene, body);
        let place = page.on_stage(from.x, from.y - lift - 50.0 * after.sqrt());
        let pop = 1.0 + 0.4 * (1.0 - after * 5.0).max(0.0);
        page.shout(
            Rect::from_center_size(place, vec2(310.0, 70.0)),
            text,
            TextStyle::heavy(size).color(color),
            pop,
            1.0 - after.powi(8),
        );
    };
    match playing.cue {
        Cue::Strike(hit) => {
            let (size, color) = if hit.power { (62.0, theme::RAGE) } else { (46.0, theme::TEXT) };
            rise(hit.at, &format!("−{}", hit.damage), size, color, 70.0);
            if let Some(remark) = remark(page, hit) {
                rise(hit.at, &remark, 22.0, theme::GOLD, 118.0);
            }
        }
        Cue::Hurt { body, damage, .. } => rise(body, &format!("−{damage}"), 46.0, theme::TEXT, 70.0),
        Cue::Heal(side, amount) => rise(scrapper(side), &format!("+{amount}"), 46.0, theme::GREEN, 70.0),
        Cue::Quirk(side, index) => {
            let name = G::quirk_name(visible.view(side), index).map_or("", |name| name.get(lang));
            rise(scrapper(side), name, 30.0, theme::QUIRK, 100.0);
        }
        Cue::FreshLegs(side) => rise(scrapper(side), &page.say("pop-fresh-legs"), 30.0, theme::GOLD, 100.0),
        Cue::Perk(body, key, change) => {
            rise(body, &t!(lang, key, change = format!("{change:+}")), 30.0, theme::QUIRK, 70.0)
        }
        Cue::Miss(side) => rise(scrapper(side.foe()), &page.say("pop-miss"), 30.0, theme::TEXT, 100.0),
        Cue::Shrug(side, key) => rise(scrapper(side), &page.say(key), 30.0, theme::TEXT, 100.0),
        Cue::Afflict { side, id, .. } => rise(scrapper(side), &lang.term("condition", id), 30.0, theme::GOLD, 100.0),
        Cue::Cure(side) => rise(scrapper(side), &page.say("pop-cured"), 30.0, theme::GREEN, 100.0),
        Cue::Stage(side, stat, change) => {
            let color = if change > 0 { theme::RAGE } else { theme::BLUE };
            rise(scrapper(side), &format!("{} {change:+}", lang.term("stat", stat.id())), 30.0, color, 100.0);
        }
        _ => {}
    }
}

fn remark(page: &Page, hit: Hit) -> Option<String> {
    match hit {
        Hit { critical: true, .. } => Some(page.say("pop-critical")),
        Hit { effectiveness, .. } if effectiveness != Effectiveness::NEUTRAL => {
            Some(page.lang.term("effectiveness", effectiveness.id()))
        }
        Hit { counter: true, .. } => Some(page.say("pop-counter")),
        Hit { guarded: true, .. } => Some(page.say("pop-blocked")),
        _ => None,
    }
}
