//! Decides which parts of the battle screen are showing, and shares out the room.

use bevy_egui::egui::Id;

use super::{
    banners,
    controls::Controls,
    hand_over, hud, log, menus, notes, online, own_keys,
    panels::{BattlePanels, Offer, give},
    plate, result,
    state::Heights,
    toolbar, viewer,
    visible::Visible,
};
use crate::{
    gui::{
        art::ARENA_SIDES,
        cards::MemberCards,
        feed::{TurnPhase, Waiting},
        playback::{Pace, Scene, Shown},
        prelude::*,
        session::{Mode, Session},
        stage::Framing,
    },
    rules::Listed,
    text::Commentary,
};

const DOUBLE_CLICK_SECONDS: f64 = 0.25;
const MARGIN: f32 = 12.0;
const TOOLS_WIDTH: f32 = 194.0;
/// However much there is to read, this much of the ring stays in view at the usual scale.
const RING_HEIGHT: f32 = 210.0;
/// What shows in front of the scrappers' feet when there are no plates.
const LEAST_FLOOR: f32 = 44.0;
/// How far down the notes may reach over the cast's hair and hats.
const HEADROOM: f32 = 36.0;
const LOCK_IN_HEIGHT: f32 = 52.0;
/// On the stage, where the hall stops being dark enough to write on.
const DARK_ROOF: f32 = 110.0;
const SHADE_RANGE: f32 = 24.0;
const GLIDE_SECONDS: f32 = 0.25;

pub(super) fn draw<G: BattlePanels + MemberCards + Commentary>(
    mut gui: Gui,
    session: Res<Session<G>>,
    phase: Res<State<TurnPhase>>,
    waiting: Res<Waiting>,
    shown: Res<Shown<G>>,
    scene: Res<Scene>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut controls: Controls<G>,
) {
    let page = &mut gui.page("battle");
    let visible = &Visible {
        session: &session,
        mode: session.mode(),
        setup: &shown.battle.setup,
        state: &shown.battle.state,
        shown: &shown,
        scene: &scene,
        pace: &pace,
        names: session.names(page.lang, &page.profile.settings),
        phase: *phase.get(),
        awaited: waiting.awaited,
    };
    if !std::mem::replace(&mut controls.state.drawn, true) {
        page.context().clear_animations();
    }
    page.silent = visible.mode.is_hot_seat() && pace.is_caught_up() && visible.phase != TurnPhase::Over;
    if !page.silent {
        controls.playback.skip |= page.backdrop_clicked() | page.pressed(Action::Skip);
    }

    if hand_over::covers_screen(visible, &controls.state) {
        controls.state.buttons_since = None;
        // The layout could tell which cards the last player had open.
        controls.state.heights = default();
        page.context().clear_animations();
        hand_over::curtain(page, visible, &mut controls);
    } else {
        // One Enter too many must not give the next player's choice.
        page.withholds_focus = page.silent;
        page.ignores_clicks = buttons_are_new(visible, &mut controls.state.buttons_since, time.elapsed_secs_f64());
        if visible.phase == TurnPhase::Lineup {
            G::lineup(page, visible, &mut controls);
        } else {
            ring(page, visible, &mut controls);
        }
    }
    page.ignores_clicks = false;
    menus::draw(page, visible, &mut controls);
}

/// Whether the buttons have only just come up, under a pointer that may be clicking to skip.
fn buttons_are_new<G: BattlePanels>(visible: &Visible<G>, since: &mut Option<f64>, now: f64) -> bool {
    let are_up = visible.shows_result() || visible.chooser().is_some();
    *since = since.or(Some(now)).filter(|_| are_up);
    since.is_some_and(|since| now - since < DOUBLE_CLICK_SECONDS)
}

/// The table takes what it needs from the bottom, the plates stand on it, and the ring gives way.
fn ring<G: BattlePanels + MemberCards + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let window = page.window().shrink2(vec2(MARGIN, 0.0));
    let is_cramped = page.is_cramped();
    let above_faces = window.with_min_y(hud::height(page));
    page.keep_room_for_popover(above_faces);
    page.gap(if is_cramped { 6.0 } else { 8.0 });

    let is_waiting = visible.chooser().is_some() || visible.shows_result();
    let kept = match (is_cramped, is_waiting) {
        (true, true) => controls.state.heights.plates.max(LEAST_FLOOR),
        (true, false) => above_faces.height() * 0.6,
        (false, _) => RING_HEIGHT,
    };
    let height = controls.state.heights.table.min(above_faces.height() - kept - 20.0);
    let table = window.with_min_y(window.bottom() - height - 8.0).with_max_y(window.bottom() - 8.0);
    let (framing, foot) = frame_stage(page, controls.state.heights, table.top() - 7.0);
    controls.framing.set_if_neq(framing);

    surround(page, framing, foot);
    hud::draw(page, visible);
    banners::draw(page, visible, framing, above_faces.top() + controls.state.heights.notes);
    let plates = page.at_bottom("plates", window.with_max_y(table.top() - 7.0), |page| plate::draw(page, visible));
    let has_notes = !is_cramped && !page.has_popover();
    let notes = has_notes.then(|| page.at(above_faces, |page| notes::draw(page, visible, controls)));
    let table = fill_table(page, visible, controls, table);

    // While a turn is shown nothing shrinks, so that the ring keeps still.
    let last = controls.state.heights;
    let settle = |now: f32, before: f32| if is_waiting || is_cramped { now } else { now.max(before) };
    let notes = settle(notes.unwrap_or(if is_cramped { 0.0 } else { last.notes }), last.notes);
    controls.state.heights = Heights { notes, plates: settle(plates, last.plates), table: settle(table, last.table) };
    if controls.state.heights != last {
        page.context().request_repaint();
    }
    log::announce(page, visible);
}

/// Fits the cast between the notes and the plates, which end at `bottom`. Also returns where the arena ends.
fn frame_stage(page: &Page, heights: Heights, bottom: f32) -> (Framing, f32) {
    let unit = page.stage_scale();
    let seconds = if page.profile.settings.reduced_motion { f32::EPSILON } else { GLIDE_SECONDS };
    let glide = |name, value| page.context().animate_value_with_time(Id::new(name), value, seconds);
    let top = glide("ring-top", hud::height(page) + (heights.notes - HEADROOM).max(0.0));
    let feet = glide("ring-feet", bottom - heights.plates.max(LEAST_FLOOR));
    let framing = Framing::fitting((page.window().bottom() - feet) / unit, (feet - top) / unit);
    (framing, page.window().bottom() - framing.foot() * unit)
}

/// Curtains beside an arena that has shrunk, and shade for the bars once its bright parts are behind them.
fn surround(page: &Page, framing: Framing, foot: f32) {
    let window = page.window();
    let on_page = |point: Vec2| page.on_stage(point.x, point.y);
    let [left, right] = ARENA_SIDES.map(|x| on_page(framing.show(Vec2::new(x, DARK_ROOF))));
    page.curtain(window.with_max_y(foot).with_max_x(left.x));
    page.curtain(window.with_max_y(foot).with_min_x(right.x));
    let bars = window.with_max_y(hud::height(page) - 3.0);
    let shade = ((bars.bottom() - left.y) / SHADE_RANGE).clamp(0.0, 1.0);
    let shade = if left.x > window.left() { 1.0 } else { shade };
    if shade > 0.0 {
        page.fill(bars, 0.0, theme::NIGHT.gamma_multiply(shade));
    }
    page.planks(foot);
}

/// Returns the height that it needs.
fn fill_table<G: BattlePanels + MemberCards + Commentary>(
    page: &mut Page,
    visible: &Visible<G>,
    controls: &mut Controls<G>,
    table: Rect,
) -> f32 {
    let has_side_tools = !page.is_cramped() && !visible.shows_result();
    let (main, tools) =
        table.split_left_right_at_x(table.right() - if has_side_tools { TOOLS_WIDTH + 14.0 } else { 0.0 });
    // "Lock in" keeps to the bottom, so that where the pointer ends tells nothing.
    let locks_in = page.is_cramped() && hand_over::is_needed(visible) && visible.chooser().is_some();
    let reserved = if locks_in { LOCK_IN_HEIGHT } else { 0.0 };
    let (main, below) = main.split_top_bottom_at_y(main.bottom() - reserved);
    // Each choice starts at the top, so that nobody can tell how far the last chooser scrolled.
    let name = format!("table-{}-{:?}", visible.shown.rows, visible.chooser());
    let needed = page.within(&name, main, |page| {
        if page.is_cramped() {
            notes::advice(page, visible, controls);
        }
        match (visible.mode, visible.chooser()) {
            _ if visible.shows_result() => result::draw(page, visible, controls),
            (Mode::Exhibition | Mode::Replay, _) => viewer::draw(page, visible, controls),
            (Mode::OwnKeys, Some(_)) => own_keys::choices(page, visible, controls),
            (_, Some(side)) => choose(page, visible, controls, side),
            (_, None) => wait(page, visible, controls),
        }
        if page.is_cramped() {
            if !visible.shows_result() {
                toolbar::draw(page, visible, controls);
                plate::details(page, visible);
            }
            notes::corners(page, visible);
        }
    });
    if locks_in {
        page.at_bottom("lock-in", below, |page| toolbar::lock_in(page, visible, controls));
    }
    let place = tools.with_min_x(tools.right() - TOOLS_WIDTH);
    let tools = has_side_tools.then(|| page.at_bottom("tools", place, |page| toolbar::draw(page, visible, controls)));
    (needed + reserved).max(tools.unwrap_or(0.0))
}

fn choose<G: BattlePanels>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>, side: Side) {
    let view = visible.view(side);
    let held = controls.state.choosing.held.map(G::Choice::at);
    let marked = held.or(controls.coaching.hint(visible.shown.rows).map(|hint| hint.choice));
    let chosen = G::cards(page, view, Offer { choosing: &mut controls.state.choosing, marked });
    match chosen {
        // The pointer would stay on the card for the next player to see, so it has to go on to "Lock in".
        Some(choice) if hand_over::is_needed(visible) && page.is_clicking() => {
            controls.state.choosing.held = Some(choice.index());
        }
        Some(choice) => give(page, view, controls, choice),
        None => {}
    }
}

fn wait<G: Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let awaited = online::waiting_for(page, visible, controls);
    let style = if awaited.is_some() { TextStyle::heavy(19.0) } else { TextStyle::plain(16.0).color(theme::FAINT) };
    let text = match visible.mode {
        _ if let Some(awaited) = awaited => awaited,
        Mode::Solo(side) if visible.pace.is_caught_up() => {
            t!(page.lang, "battle-thinking", name = visible.names[side.foe()].as_str())
        }
        _ => t!(page.lang, "battle-skip", key = page.key_label(Action::Skip)),
    };
    page.card(theme::PAPER, |page| {
        page.gap(4.0);
        log::this_turn(page, visible, if page.is_cramped() { 1 } else { 4 });
        page.label(&text, style.centred());
    });
}
