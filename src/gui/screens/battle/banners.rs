//! Words over the stage: the opening, rising numbers and the K.O.

use bevy_egui::egui::Pos2;

use super::{panels::BattlePanels, visible::Visible};
use crate::{
    career::PLAYER,
    gui::{
        art::Picture,
        playback::{Body, Cue, Hit, Playing},
        prelude::*,
        stage::{Framing, chest},
    },
    rules::{Effectiveness, Ending, Outcome},
};

/// On the stage, from a body's chest to the top of the highest word that rises from it.
const HIGHEST_WORD: f32 = 180.0;
const MIDDLE: Vec2 = Vec2::new(640.0, 240.0);

/// Rising words stay below `ceiling`, where the notes end.
pub(super) fn draw<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, framing: Framing, ceiling: f32) {
    let playing = visible.scene.playing;
    let middle = framing.show(MIDDLE);
    let unit = page.stage_scale();
    let across = Rect::from_center_size(page.on_stage(middle.x, middle.y), vec2(1100.0, 130.0) * unit);
    // They belong to the stage, so they keep their size at any interface scale.
    let heavy = |size: f32| TextStyle::heavy((size * unit).round());
    let slam = |progress: f32| 1.0 + 1.2 * (1.0 - progress * 6.0).max(0.0).powi(2);
    match playing.map(|playing| (playing.cue, playing.approach(), playing.aftermath())) {
        Some((Cue::Opening, approach, None)) => {
            page.shout(across, &page.say("banner-rumble"), heavy(54.0), slam(approach), 1.0);
        }
        Some((Cue::Opening, _, Some(after))) => {
            page.shout(
                across,
                &page.say("banner-fight"),
                heavy(104.0).color(theme::GOLD),
                slam(after),
                1.0 - after.powi(4),
            );
        }
        Some((Cue::End(ending), _, Some(after))) => {
            page.shout(across, &page.say(ending_banner(ending)), heavy(104.0).color(theme::GOLD), slam(after), 1.0);
        }
        Some((Cue::Read(side), _, Some(after))) => {
            let place = framing.show(chest(visible.scene, Body::Scrapper(side)).with_x(MIDDLE.x));
            let pay = visible.session.wager().filter(|_| side == PLAYER).map(|wager| wager.read_pay);
            stamp(page, page.on_stage(place.x, place.y), side, pay, after);
        }
        _ => playing.into_iter().for_each(|playing| rising_words(page, visible, framing, ceiling, playing)),
    }
}

/// A read is stamped between the scrappers, and its pay rises from it.
fn stamp(page: &mut Page, middle: Pos2, side: Side, pay: Option<u16>, after: f32) {
    let unit = page.stage_scale();
    let zoom = 1.0 + (1.0 - after * 7.0).max(0.0);
    let frame = Rect::from_center_size(middle, vec2(210.0, 78.0) * unit * zoom);
    page.paint_card(frame, theme::PAPER);
    page.outline(frame.shrink(7.0 * unit), 6.0, 5.0 * unit, theme::corner(side));
    let style = TextStyle::heavy((44.0 * unit).round()).color(theme::corner(side));
    page.shout(frame.shrink(10.0 * unit), &page.say("pop-read"), style, zoom, 1.0);
    if let Some(pay) = pay {
        let coin = Rect::from_center_size(middle + vec2(-24.0, 80.0 - 14.0 * after) * unit, [48.0 * unit; 2].into());
        page.picture(coin, Picture::Effect("penny"), Side::A, Color32::WHITE);
        let style = TextStyle::heavy((30.0 * unit).round()).color(theme::GOLD);
        page.shout(coin.translate(vec2(50.0 * unit, 0.0)), &format!("+{pay}"), style, 1.0, 1.0);
    }
}

/// It stays up once the battle is over.
pub(super) fn winner<G: Game>(page: &mut Page, visible: &Visible<G>, ending: Ending) {
    let (text, color) = match ending.outcome() {
        Outcome::Win(side) => (t!(page.lang, "result-wins", name = visible.names[side].as_str()), theme::corner(side)),
        Outcome::Draw if ending.is_forfeit() => (page.say("banner-double-forfeit"), theme::GOLD),
        Outcome::Draw => (page.say("result-draw"), theme::GOLD),
    };
    page.card(color, |page| page.label(&text.to_uppercase(), TextStyle::heavy(28.0).centred()));
}

fn ending_banner(ending: Ending) -> &'static str {
    match ending {
        Ending::KnockOut(_) | Ending::WipeOut(_) => "banner-knock-out",
        Ending::DoubleKnockOut => "banner-double-knock-out",
        Ending::NoScrapperLeft | Ending::TurnLimit => "banner-draw",
        Ending::Forfeit(_) => "banner-forfeit",
        Ending::DoubleForfeit => "banner-double-forfeit",
    }
}

fn rising_words<G: BattlePanels>(page: &Page, visible: &Visible<G>, framing: Framing, ceiling: f32, playing: Playing) {
    let Some(after) = playing.aftermath() else { return };
    let lang = page.lang;
    let scrapper = Body::Scrapper;
    let rise = |body, text: &str, size: f32, color: Color32, lift: f32| {
        let [place, highest] = [lift + 50.0 * after.sqrt(), HIGHEST_WORD].map(|height| {
            let point = framing.show(chest(visible.scene, body) - Vec2::Y * height);
            page.on_stage(point.x, point.y)
        });
        let place = place + vec2(0.0, (ceiling - highest.y).max(0.0));
        let pop = 1.0 + 0.4 * (1.0 - after * 5.0).max(0.0);
        page.shout(
            Rect::from_center_size(place, vec2(310.0, 70.0)),
            text,
            TextStyle::heavy((size * page.stage_scale()).round()).color(color),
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
        Cue::Keepsake(side, keepsake) => rise(scrapper(side), keepsake.name.get(lang), 30.0, theme::GOLD, 100.0),
        Cue::Habit(key) => rise(Body::Trainer(PLAYER.foe()), &page.say(key), 30.0, theme::GOLD, 100.0),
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
