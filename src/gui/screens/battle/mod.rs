//! The battle screen. This file decides which of its parts are showing.

mod banners;
mod classic;
mod director;
mod free_fight;
mod hand_over;
mod hud;
mod log;
mod menus;
mod own_keys;
mod result;
mod team_order;
mod tutorial;
mod viewer;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use director::Table;
pub(super) use viewer::take_over;

use super::add_screen;
use crate::{
    ai::Decision,
    data::Record,
    gui::{
        battle::{Answer, Bout, Match, Pick, Picked, Plan, Trainer, TurnPhase},
        cards::Carded,
        keys::Action,
        ledger::OpenSave,
        navigation::Screen,
        show::{Coaching, Cue, Playback, Show, Tableau},
        widgets::{Anchor, Gui, Ink, Page, area},
    },
    lang::{Lang, t},
    rules::{Classic, Engine, FreeFight, Side, View},
    text::Narrator,
};

const DOUBLE_CLICK_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>().add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: Presented>(app: &mut App) {
    app.add_plugins(director::plugin::<G>);
    add_screen(app, Screen::Battle, draw::<G>.run_if(resource_exists::<Bout<G>>));
}

/// The parts of the battle screen that differ between the games.
trait Presented: Carded {
    fn hud(page: &mut Page, seen: &Seen<Self>);

    /// The cards of a side that has to choose. Returns what it chose.
    fn cards(page: &mut Page, view: View<Self>, hand: &mut Hand<Self::Choice>) -> Option<Self::Choice>;

    /// What each of a side's own keys stands for, legal now or not.
    fn keyed_choices(view: View<Self>) -> Vec<Self::Choice>;

    /// Rules to offer after a double knock-out, which those make rare.
    fn calmer_rules(_rules: &Self::Rules) -> Option<Self::Rules> {
        None
    }

    /// Something to bear in mind while choosing.
    fn warning(_lang: Lang, _view: View<Self>) -> Option<String> {
        None
    }
}

/// A choice in the making.
struct Hand<'a, C> {
    /// Whether the other set of cards is up: the power attack's, or the bench.
    flipped: &'a mut bool,
    hint: Option<C>,
}

/// What the screen may show: the battle as far as it has been played back.
struct Seen<'a, G: Carded> {
    current: &'a Match<G>,
    plan: &'a Plan<G>,
    record: &'a Record<G>,
    show: &'a Show<G>,
    tableau: &'a Tableau,
    names: [String; 2],
    phase: TurnPhase,
    /// Seconds since the playback caught up.
    rested: Option<f32>,
    /// Which people have yet to answer.
    awaited: [bool; 2],
}

impl<G: Carded> Seen<'_, G> {
    fn narrator(&self, lang: Lang) -> Narrator<'_, G> {
        Narrator { lang, setup: &self.record.setup, names: &self.names }
    }

    fn view(&self, side: Side) -> View<'_, G> {
        View::new(&self.record.setup, &self.show.state, side)
    }

    /// Whether the cards are turning over, and the state shown is still the last turn's.
    fn is_between_turns(&self) -> bool {
        self.tableau.playing.is_some_and(|playing| playing.cue == Cue::Reveal && playing.aftermath().is_none())
    }

    fn shows_result(&self) -> bool {
        self.phase == TurnPhase::Over && self.rested.is_some() && self.plan.script().is_none()
    }

    /// Sorts places in a team by what is in them, so that their order tells nothing.
    fn hide_order(&self, side: Side, slots: &mut [usize]) {
        slots.sort_by_cached_key(|&slot| G::member_json(self.record.setup.member(side, slot)).to_string());
    }

    fn first_awaited(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.awaited[side])
    }
}

/// What the screen's parts can change.
#[derive(SystemParam)]
struct Controls<'w, 's, G: Carded> {
    table: ResMut<'w, Table>,
    playback: ResMut<'w, Playback>,
    coaching: ResMut<'w, Coaching<G>>,
    save: ResMut<'w, OpenSave>,
    picks: MessageWriter<'w, Picked<G>>,
    window: Single<'w, 's, &'static mut Window, With<PrimaryWindow>>,
    commands: Commands<'w, 's>,
}

impl<G: Carded> Controls<'_, '_, G> {
    fn pick(&mut self, side: Side, pick: Pick<G>) {
        self.picks.write(Picked { side, pick: Ok(pick) });
    }
}

fn draw<G: Presented>(
    mut gui: Gui,
    (current, bout, show, tableau): (Res<Match<G>>, Res<Bout<G>>, Res<Show<G>>, Res<Tableau>),
    phase: Res<State<TurnPhase>>,
    answers: Query<(&Trainer, &Answer<G>)>,
    mut controls: Controls<G>,
) {
    let page = &mut gui.page("battle");
    let is_awaited =
        |side| answers.iter().any(|(trainer, answer)| trainer.0 == side && matches!(answer, Answer::AwaitingPerson));
    let seen = &Seen {
        current: &current,
        plan: &current.plan,
        record: &bout.record,
        show: &show,
        tableau: &tableau,
        names: current.plan.names(page.lang),
        phase: *phase.get(),
        rested: controls.playback.rested,
        awaited: Side::BOTH.map(is_awaited),
    };
    if std::mem::take(&mut controls.table.fresh) {
        page.context().clear_animations();
    }
    if !seen.plan.is_hot_seat() || seen.rested.is_none() || seen.phase == TurnPhase::Over {
        controls.playback.skip |= page.backdrop_clicked() | page.pressed(Action::Skip);
    } else {
        page.silent = true;
    }

    if hand_over::is_drawn(seen, &controls.table) {
        hand_over::curtain(page, seen, &mut controls);
    } else if seen.phase == TurnPhase::TeamOrder {
        team_order::draw(page, seen, &mut controls);
    } else {
        G::hud(page, seen);
        banners::draw(page, seen);
        page.anchor(Anchor::Footer);
        let buttons_are_new = !seen.plan.is_watched() || seen.shows_result();
        page.ignores_clicks = buttons_are_new && seen.rested.is_some_and(|rested| rested < DOUBLE_CLICK_SECONDS);
        footer(page, seen, &mut controls);
    }
    menus::draw(page, seen, &mut controls);
}

fn footer<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    if seen.shows_result() {
        return result::draw(page, seen, controls);
    }
    let mut chooser = None;
    match seen.first_awaited().filter(|_| seen.rested.is_some()) {
        _ if seen.plan.is_watched() => viewer::draw(page, seen, controls),
        Some(_) if seen.plan.is_hot_seat() && seen.plan.shared_keys => own_keys::choices(page, seen, controls),
        Some(side)
            if hand_over::is_needed(seen.plan, seen.phase, seen.record, seen.show)
                && controls.table.seated != Some(side) =>
        {
            hand_over::invitation(page, seen, controls, side);
        }
        Some(side) => {
            chooser = Some(side);
            let hint = controls.coaching.hint(seen.record.rows.len());
            if let Some(choice) =
                G::cards(page, seen.view(side), &mut Hand { flipped: &mut controls.table.flipped, hint })
            {
                controls.pick(side, Pick::Choice(Decision::new(choice)));
                hand_over::cover_tracks(page, seen, controls);
            }
        }
        None => {
            let text = match seen.plan.lone_human().filter(|_| seen.rested.is_some()) {
                Some(side) => t!(page.lang, "battle-thinking", name = seen.names[side.foe()].as_str()),
                None => t!(page.lang, "battle-skip", key = page.key_label(Action::Skip)),
            };
            log::headline(page, seen);
            page.text(area(16.0, 676.0, 972.0, 24.0), &text, Ink::plain(14.0).centred());
        }
    }
    page.ignores_clicks = false;
    log::draw(page, seen, controls, chooser);
    if chooser.is_some() && G::ID == FreeFight::ID && seen.plan.lone_human().is_some() {
        tutorial::draw(page, &mut controls.table.tutorial_step);
    }
}
