//! The draft: the two sides pick their teams in turn from one pool.

use super::menu::{add_screen, details_width, header, main_button, type_chart_button};
use crate::{
    ai::{Ai, BuiltinAis},
    data::{Problem, Seat},
    gui::{
        cards::{self, MemberCards},
        prelude::*,
        session::{Mode, Plan, Request},
    },
    lang::phrase,
    rules::{Dice, TEAM_SIZE},
};

const OFFERED: usize = 18;
const PICKS: usize = 2 * TEAM_SIZE;
/// An AI takes this long over a pick, so that a watcher can follow.
const AI_SECONDS: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Draft, draw::<FreeFight>.run_if(resource_exists::<Draft<FreeFight>>));
    add_screen(app, Screen::Draft, draw::<Classic>.run_if(resource_exists::<Draft<Classic>>));
    app.add_systems(OnEnter(Screen::SetUp), |mut commands: Commands| {
        commands.remove_resource::<Draft<FreeFight>>();
        commands.remove_resource::<Draft<Classic>>();
    });
}

#[derive(Resource)]
pub(super) struct Draft<G: MemberCards + BuiltinAis> {
    plan: Plan<G>,
    offered: Vec<G::Member>,
    /// Places in `offered`, in the order taken.
    picks: Vec<usize>,
    pointed_at: usize,
    shows_type_chart: bool,
    last_pick_at: f64,
}

/// One pick for side a, then two each, so that going first is no great advantage.
fn picker(pick: usize) -> Side {
    Side::BOTH[pick.div_ceil(2) % 2]
}

impl<G: MemberCards + BuiltinAis> Draft<G> {
    pub(super) fn new(plan: Plan<G>) -> Result<Self, Problem> {
        let mut pool: Vec<_> = plan.matchup.pool.iter().collect();
        if pool.len() < PICKS {
            return Err(Problem::new(phrase!("draft-too-few", needed = PICKS, found = pool.len())));
        }
        Dice::new(rand::random()).shuffle(&mut pool);
        let offered = pool.into_iter().take(OFFERED).cloned().collect();
        Ok(Self { plan, offered, picks: Vec::new(), pointed_at: 0, shows_type_chart: false, last_pick_at: 0.0 })
    }

    fn team(&self, side: Side) -> Vec<&G::Member> {
        self.picks
            .iter()
            .enumerate()
            .filter(|&(pick, _)| picker(pick) == side)
            .map(|(_, &place)| &self.offered[place])
            .collect()
    }

    fn ai_pick(&self, side: Side) -> Option<usize> {
        let free: Vec<_> = (0..self.offered.len()).filter(|place| !self.picks.contains(place)).collect();
        let members: Vec<_> = free.iter().map(|&place| &self.offered[place]).collect();
        // The bot protocol has no draft, so a program's team is picked for it.
        let ai = self.plan.seats[side].ai().unwrap_or(Ai::Improved);
        free.get(G::draft(
            ai,
            &self.plan.matchup.rules,
            &members,
            &self.team(side),
            &self.team(side.foe()),
            rand::random(),
        ))
        .copied()
    }

    fn turn(&self) -> Option<Side> {
        (self.picks.len() < PICKS).then(|| picker(self.picks.len()))
    }

    /// The side whose match-ups the cards show: a lone person's, or else the one that is picking.
    fn viewer(&self) -> Side {
        match self.plan.mode() {
            Mode::Solo(side) => side,
            _ => self.turn().unwrap_or(Side::A),
        }
    }

    fn show_team(&self, page: &mut Page, side: Side, name: &str) {
        page.edged(if self.turn() == Some(side) { theme::corner(side) } else { theme::WOOD }, |page| {
            page.row(|row| {
                let height = if row.page.is_cramped() { 36.0 } else { 52.0 };
                row.right((height + 2.0) * TEAM_SIZE as f32, |page| {
                    let strip = page.strip(height);
                    cells(strip, TEAM_SIZE, 1, 3.0).for_each(|cell| page.fill(cell, 8.0, theme::TRACK));
                    cards::portraits::<G>(page, strip, self.team(side), Side::A);
                });
                row.rest(|page| page.label(name, TextStyle::heavy(19.0).color(theme::corner(side))));
            });
        });
    }

    /// Returns the place of the one pressed.
    fn show_offers(&mut self, page: &mut Page) -> Option<usize> {
        let rules = &self.plan.matchup.rules;
        let mut pressed = None;
        let pointed_at = &mut self.pointed_at;
        page.gap(8.0);
        page.grid(cards::TILE_SIZE.x, self.offered.iter().enumerate(), |page, (place, member)| {
            let tile =
                Tile { disabled: self.picks.contains(&place) || self.picks.len() == PICKS, first: true, ..default() };
            let touch = cards::tile::<G>(page, &format!("offer-{}", place + 1), member, tile);
            let lang = page.lang;
            page.inspect(&touch, || G::note(lang, member, rules));
            if touch.pointed_at {
                *pointed_at = place;
            }
            pressed = pressed.or(touch.pressed.then_some(place));
        });
        pressed
    }

    /// The one that is pointed at, or the first that is left.
    fn show_details(&self, page: &mut Page) {
        let mut free = [self.pointed_at].into_iter().chain(0..self.offered.len());
        let Some(member) = free.find(|place| !self.picks.contains(place)).map(|place| &self.offered[place]) else {
            return;
        };
        let rules = &self.plan.matchup.rules;
        page.gap(6.0);
        cards::poster::<G>(page, member, rules);
        if G::types_count(rules) {
            cards::match_up::<G>(page, member, &self.team(self.viewer().foe()));
        }
    }

    /// Returns whether the fight is to begin.
    fn show_status(&self, page: &mut Page, names: &[String; 2]) -> bool {
        let (status, color) = match self.turn() {
            Some(side) => (t!(page.lang, "draft-turn", name = names[side].as_str()), theme::corner(side)),
            None => (page.say("draft-done"), theme::GOLD),
        };
        page.row(|row| {
            let fights =
                main_button(row, row.page.button("fight").icon(icon::BOXING_GLOVE).enabled(self.turn().is_none()));
            row.rest(|page| page.label(&status, TextStyle::heavy(22.0).color(color)));
            fights
        })
    }
}

fn draw<G: MemberCards + BuiltinAis>(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut draft: ResMut<Draft<G>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let page = &mut gui.page("draft");
    if header(page, &page.say("draft-title"), |row| type_chart_button(row, &mut draft.shows_type_chart)) {
        navigation.back();
    }
    let names = draft.plan.names(page.lang, &page.profile.settings);
    if !page.is_tiny() {
        page.grid(400.0, Side::BOTH, |page, side| draft.show_team(page, side, &names[side]));
    }
    let mut chosen = page.columns(|row| {
        let chosen = row.left(row.width() - details_width(row.page) - 18.0, |page| {
            page.scroll("offers", |page| draft.show_offers(page))
        });
        row.right(details_width(row.page), |page| {
            page.pane("details", |page| {
                draft.show_details(page);
                if page.is_tiny() {
                    for side in Side::BOTH {
                        page.subheading(&names[side]);
                        let strip = page.strip(44.0);
                        cards::portraits::<G>(page, strip, draft.team(side), Side::A);
                    }
                }
            });
        });
        chosen
    });
    if page.footer(|page| draft.show_status(page, &names)) {
        let mut plan = draft.plan.clone();
        plan.matchup.teams = Side::BOTH.map(|side| Some(draft.team(side).into_iter().cloned().collect()));
        commands.write_message(Request::Play(plan));
    }
    cards::type_chart(page, &mut draft.shows_type_chart);

    if let Some(side) = draft.turn().filter(|&side| draft.plan.seats[side] != Seat::Person) {
        let speed = f64::from(page.profile.speed(draft.plan.mode().is_watched()));
        let is_ready = speed == 0.0 || (time.elapsed_secs_f64() - draft.last_pick_at) * speed >= AI_SECONDS;
        chosen = is_ready.then(|| draft.ai_pick(side)).flatten();
        page.context().request_repaint();
    }
    if let Some(place) = chosen {
        draft.picks.push(place);
        draft.last_pick_at = time.elapsed_secs_f64();
    }
}
