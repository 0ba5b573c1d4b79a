//! Two people taking turns at one screen. A turn takes three presses: an order, "show me", and an order.

use super::{
    controls::Controls,
    state::{Choosing, Menu, ScreenState},
    visible::Visible,
};
use crate::{
    gui::{
        art::{Gesture, Picture},
        feed::{TurnPhase, Waiting},
        playback::{Pace, PlaybackControls, Shown},
        pointer::CentrePointer,
        prelude::*,
        session::{Mode, Session},
    },
    rules::Redacted,
};

/// How long both are called back to the screen before the turn plays.
const CALL_SECONDS: f32 = 1.3;

/// Whether both people have a secret to give now. One choice on its own needs no hiding.
fn is_secret<G: Game>(mode: Mode, phase: TurnPhase, battle: &Redacted<G>) -> bool {
    let both_choose = || Side::BOTH.into_iter().all(|side| !battle.view(side).legal().must_pass());
    mode == Mode::HandOver && (phase == TurnPhase::Lineup || (phase.waits::<G>() && both_choose()))
}

fn is_needed<G: Game>(visible: &Visible<G>) -> bool {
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
    let rect = area(436.0, 106.0, 408.0, 46.0);
    let style = TextStyle::heavy(17.0).color(theme::NIGHT).centred();
    page.anchor(Anchor::Top);
    let height = page.measure(&text, style, rect.width() - 16.0).y;
    page.fill(rect.with_max_y(rect.top() + height + 12.0), 10.0, theme::corner(side));
    page.paragraph(area(rect.left() + 8.0, rect.top() + 6.0, rect.width() - 16.0, height), &text, style);
    page.anchor(Anchor::Footer);
}

pub(super) fn curtain<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    page.fill(page.window(), 0.0, theme::NIGHT);
    let menu = Button::new(page.say("menu")).icon(icon::GEAR).key(Action::Back);
    if menu.show_at(page, "menu", area(1108.0, 20.0, 140.0, 44.0)) {
        controls.state.menu = Some(Menu::Paused);
    }
    let next = visible.chooser();
    for side in Side::BOTH.into_iter().filter(|&side| next.is_none_or(|next| next == side)) {
        let x = if next.is_some() { 510.0 } else { [380.0, 640.0][side] };
        page.picture(
            area(x, 90.0, 260.0, 260.0),
            Picture::Person(visible.person(side), Gesture::Ready),
            side,
            Color32::WHITE,
        );
    }
    let (title, line) = match next {
        Some(side) => (turn_of(page, visible, side), look_away(page, visible, side)),
        None => (page.say("hand-over-both-in"), page.say("hand-over-both-look")),
    };
    let color = next.map_or(theme::GOLD, theme::corner);
    page.text(area(140.0, 364.0, 1000.0, 60.0), &title, TextStyle::heavy(44.0).centred().color(color));
    page.text(area(140.0, 428.0, 1000.0, 30.0), &line, TextStyle::plain(21.0).centred());

    // Above the cards, so that a second click on it can't be taken for an order.
    let rect = area(440.0, 478.0, 400.0, 62.0);
    let Some(side) = next else {
        page.bar(
            area(rect.left(), rect.center().y, rect.width(), 10.0),
            controls.state.both_in_for / CALL_SECONDS,
            color,
        );
        return page.context().request_repaint();
    };
    let ready = Button::new(t!(page.lang, "hand-over-ready", name = visible.names[side].as_str())).primary(true);
    if ready.show_at(page, "hand-over-ready", rect) {
        controls.state.seated = Some(side);
    }
}

/// After a secret pick, leaves nothing to read it from: no open cards, no focus, and no pointer left over it.
pub(super) fn cover_tracks<G: Game>(page: &Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    controls.state.choosing = Choosing::default();
    controls.state.seated = None;
    page.drop_focus();
    if is_needed(visible) {
        controls.pointer.write(CentrePointer);
    }
}

fn turn_of<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    t!(page.lang, "hand-over-next", name = visible.names[side].as_str())
}

fn look_away<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    t!(page.lang, "hand-over-look-away", name = visible.names[side.foe()].as_str())
}
