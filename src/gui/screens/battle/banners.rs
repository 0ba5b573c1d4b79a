//! Words over the stage: the two choices and their reasons, rising numbers, the opening and the K.O.

use bevy_egui::egui::{Color32, Rect, vec2};

use super::Seen;
use crate::{
    gui::{
        cards::Carded,
        show::{Blow, Body, Cue, Playing},
        stage::chest,
        widgets::{Ink, Page, area, mirrored, theme},
    },
    lang::t,
    rules::{Effectiveness, Ending, Outcome, Side},
};

const CARD: Rect = area(26.0, 110.0, 340.0, 38.0);

pub(super) fn draw<G: Carded>(page: &Page, seen: &Seen<G>) {
    let playing = seen.tableau.playing;
    if seen.tableau.ending.is_none() {
        Side::BOTH.into_iter().for_each(|side| choice_card(page, seen, side));
    }
    let across = Rect::from_center_size(page.on_stage(640.0, 175.0), vec2(1100.0, 130.0));
    let slam = |progress: f32| 1.0 + 1.2 * (1.0 - progress * 6.0).max(0.0).powi(2);
    match (playing.map(|playing| (playing.cue, playing.approach(), playing.aftermath())), seen.tableau.ending) {
        (Some((Cue::Opening, approach, None)), _) => {
            page.shout(across, &page.say("banner-rumble"), Ink::heavy(54.0), slam(approach), 1.0);
        }
        (Some((Cue::Opening, _, Some(after))), _) => {
            page.shout(
                across,
                &page.say("banner-fight"),
                Ink::heavy(104.0).color(theme::GOLD),
                slam(after),
                1.0 - after.powi(4),
            );
        }
        (Some((Cue::End(ending), _, Some(after))), _) => {
            page.shout(
                across,
                &page.say(ending_banner(ending)),
                Ink::heavy(104.0).color(theme::GOLD),
                slam(after),
                1.0,
            );
        }
        (None, Some(ending)) => {
            let (text, color) = match ending.outcome() {
                Outcome::Win(side) => {
                    (t!(page.lang, "result-wins", name = seen.names[side].as_str()), theme::corner(side))
                }
                Outcome::Draw => (page.say("result-draw"), theme::GOLD),
            };
            page.shout(across, &text.to_uppercase(), Ink::heavy(64.0).color(color), 1.0, 1.0);
        }
        _ => playing.into_iter().for_each(|playing| rising_words(page, seen, playing)),
    }
}

fn ending_banner(ending: Ending) -> &'static str {
    match ending {
        Ending::KnockOut(_) | Ending::WipeOut(_) => "banner-knock-out",
        Ending::DoubleKnockOut => "banner-double-knock-out",
        Ending::NoScrapperLeft | Ending::TurnLimit => "banner-draw",
        Ending::Forfeit(_) => "banner-forfeit",
    }
}

/// A side's last choice. It flips over with the other's, and gains its reason once the turn has resolved.
fn choice_card<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) {
    let (rect, narrator) = (mirrored(CARD, side), seen.narrator(page.lang));
    let flipping = seen.tableau.playing.filter(|playing| playing.cue == Cue::Reveal);
    let turned = |share: f32| Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, share.min(1.0)));
    let opened = match flipping.map(|playing| (playing.approach(), playing.aftermath())) {
        Some((approach, None)) => return page.fill(turned(1.0 - approach), 10.0, theme::corner(side)),
        Some((_, Some(after))) => after * 3.0,
        None => 1.0,
    };
    let Some(row) = seen.show.rows.checked_sub(1).and_then(|row| seen.record.rows.get(row)) else { return };
    if G::legal(&seen.record.setup, &seen.show.chosen_in, side).must_pass() {
        return;
    }
    let reason = row.notes[side].reason.as_ref().filter(|_| seen.rested.is_some());
    if let Some(text) = reason.map(|reason| G::reason(&narrator, &seen.show.chosen_in, side, reason)) {
        let (ink, width) = (Ink::plain(14.0).color(theme::TEXT), rect.width() - 24.0);
        let words = area(rect.left() + 12.0, rect.bottom() + 5.0, width, page.measure(&text, ink, width).y.min(54.0));
        page.fill(rect.with_max_y(words.bottom() + 7.0), 10.0, theme::CARD);
        page.paragraph(words, &text, ink);
    }
    page.fill(turned(opened), 10.0, theme::PANEL);
    page.outline(turned(opened), 10.0, 2.0, theme::corner(side));
    if opened >= 0.7 {
        let label = G::choice(&narrator, &seen.show.chosen_in, side, row.choices[side]);
        page.text(rect.shrink2(vec2(12.0, 0.0)), &label, Ink::bold(17.0).centred());
    }
}

fn rising_words<G: Carded>(page: &Page, seen: &Seen<G>, playing: Playing) {
    let Some(after) = playing.aftermath() else { return };
    let (lang, scrapper) = (page.lang, Body::Scrapper);
    let rise = |body, text: &str, size: f32, color: Color32, lift: f32| {
        let from = chest(seen.tableau, body);
        let place = page.on_stage(from.x, from.y - lift - 50.0 * after.sqrt());
        let pop = 1.0 + 0.4 * (1.0 - after * 5.0).max(0.0);
        page.shout(
            Rect::from_center_size(place, vec2(310.0, 70.0)),
            text,
            Ink::heavy(size).color(color),
            pop,
            1.0 - after.powi(8),
        );
    };
    match playing.cue {
        Cue::Strike(blow) => {
            let (size, color) = if blow.power { (62.0, theme::RAGE) } else { (46.0, theme::TEXT) };
            rise(blow.at, &format!("−{}", blow.damage), size, color, 70.0);
            if let Some(remark) = remark(page, blow) {
                rise(blow.at, &remark, 22.0, theme::GOLD, 118.0);
            }
        }
        Cue::Hurt { body, damage, .. } => rise(body, &format!("−{damage}"), 46.0, theme::TEXT, 70.0),
        Cue::Heal(side, amount) => rise(scrapper(side), &format!("+{amount}"), 46.0, theme::GREEN, 70.0),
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

fn remark(page: &Page, blow: Blow) -> Option<String> {
    match blow {
        Blow { critical: true, .. } => Some(page.say("pop-critical")),
        Blow { effectiveness, .. } if effectiveness != Effectiveness::NEUTRAL => {
            Some(page.lang.term("effectiveness", effectiveness.id()))
        }
        Blow { counter: true, .. } => Some(page.say("pop-counter")),
        Blow { guarded: true, .. } => Some(page.say("pop-blocked")),
        _ => None,
    }
}
