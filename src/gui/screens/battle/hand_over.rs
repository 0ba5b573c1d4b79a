//! Two people taking turns at one screen. Nothing of what the first chose is left for the second to see.

use super::{
    controls::Controls,
    state::{Menu, ScreenState},
    visible::Visible,
};
use crate::{
    gui::{
        art::{Gesture, Picture},
        feed::{TurnPhase, Waiting},
        playback::{Pace, PlaybackControls, Shown},
        prelude::*,
        session::{Mode, Session},
    },
    rules::Redacted,
};

/// How long both are called back to the screen before the turn plays.
const CALL_SECONDS: f32 = 1.3;
const SIGN_WIDTH: f32 = 620.0;

/// Whether both people have a secret to give now. One choice on its own needs no hiding.
fn is_secret<G: Game>(mode: Mode, phase: TurnPhase, battle: &Redacted<G>) -> bool {
    let both_choose = || Side::BOTH.into_iter().all(|side| !battle.view(side).legal().must_pass());
    mode == Mode::HandOver && (phase == TurnPhase::Lineup || (phase.waits::<G>() && both_choose()))
}

pub(super) fn is_needed<G: Game>(visible: &Visible<G>) -> bool {
    is_secret(visible.mode, visible.phase, &visible.shown.battle)
}

pub(super) fn wait_for_both<G: Game>(
    session: Res<Session<G>>,
    shown: Res<Shown<G>>,
    phase: Res<State<TurnPhase>>,
    waiting: Res<Waiting>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut state: ResMut<ScreenState>,
    mut playback: ResMut<PlaybackControls>,
) {
    if pace.is_caught_up() && waiting.all_in {
        state.both_in_for += time.delta_secs();
    }
    let is_secret = is_secret(session.mode(), *phase.get(), &shown.battle);
    playback.looking_away = is_secret && state.both_in_for < CALL_SECONDS;
}

/// The first to give a turn's order needs no curtain: the cards are no secret, only the press is.
pub(super) fn covers_screen<G: Game>(visible: &Visible<G>, state: &ScreenState) -> bool {
    let must_sit_down = |side| state.seated != Some(side) && (side == Side::B || visible.phase == TurnPhase::Lineup);
    visible.pace.is_caught_up() && is_needed(visible) && visible.chooser().is_none_or(must_sit_down)
}

/// Says whose cards these are.
pub(super) fn remind<G: Game>(page: &mut Page, visible: &Visible<G>, side: Side) {
    let mut text = turn_of(page, visible, side);
    if is_needed(visible) {
        text = format!("{text} · {}", look_away(page, visible, side));
    }
    page.card(theme::corner(side), |page| page.label(&text, TextStyle::heavy(17.0).centred()));
}

pub(super) fn curtain<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    page.curtain(page.window());
    if page.row(|row| row.button_right(row.page.button("menu").icon(icon::GEAR).key(Action::Back))) {
        controls.state.menu = Some(Menu::Paused);
    }
    let next = visible.chooser();
    let height = (page.room().height() - 190.0).clamp(60.0, 300.0);
    let strip = page.strip(height);
    for side in Side::BOTH.into_iter().filter(|&side| next.is_none_or(|next| next == side)) {
        let shift = if next.is_some() { 0.0 } else { [-0.5, 0.5][side] * height };
        let place = Rect::from_center_size(strip.center() + vec2(shift, 0.0), [height; 2].into());
        page.picture(place, Picture::Person(visible.person(side), Gesture::Ready), side, Color32::WHITE);
    }
    let (title, line) = match next {
        Some(side) => (turn_of(page, visible, side), look_away(page, visible, side)),
        None => (page.say("hand-over-both-in"), page.say("hand-over-both-look")),
    };
    page.announce("hand-over", &format!("{title}. {line}"));
    let color = next.map_or(theme::GOLD, theme::corner);
    let sign = page.room().shrink2(vec2((page.width() - SIGN_WIDTH).max(0.0) / 2.0, 0.0));
    page.at(sign, |page| {
        page.edged(color, |page| {
            page.label(&title, TextStyle::heavy(if page.is_cramped() { 24.0 } else { 40.0 }).centred().color(color));
            page.label(&line, TextStyle::plain(20.0).centred());
            let Some(side) = next else {
                let bar = page.strip(10.0);
                page.bar(bar, controls.state.both_in_for / CALL_SECONDS, color);
                return page.context().request_repaint();
            };
            let ready = Button::new(t!(page.lang, "hand-over-ready", name = visible.names[side].as_str()));
            if ready.named("hand-over-ready").primary(true).height(60.0).show(page) {
                controls.state.seated = Some(side);
                page.drop_focus();
            }
        });
    });
}

fn turn_of<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    t!(page.lang, "hand-over-next", name = visible.names[side].as_str())
}

fn look_away<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    t!(page.lang, "hand-over-look-away", name = visible.names[side.foe()].as_str())
}
