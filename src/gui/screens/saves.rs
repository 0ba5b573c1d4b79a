//! The battles that can be continued.

use super::{
    listing::{LINE_HEIGHT, Listing, Wish, ask_to_delete, rules_and_ais, versus},
    menu::{add_screen, empty_list, header},
    seats::Seats,
};
use crate::{
    data::{AnyRecord, Record, Seat},
    gui::{prelude::*, session::Request},
    lang::plain,
    rules::either,
    store::{Save, SaveSlot},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saves>().add_systems(OnEnter(Screen::Title), list).add_systems(OnEnter(Screen::Saves), list);
    add_screen(app, Screen::Saves, draw);
}

#[derive(Resource, Default)]
pub(super) struct Saves {
    /// Newest first, each with the line that says how it stands.
    listed: Vec<(Save, String)>,
    /// A save that waits for its programs to be confirmed. It is claimed, so that it can't change meanwhile.
    claimed: Option<(SaveSlot, AnyRecord)>,
    deleting: Option<usize>,
    seats: Seats,
}

impl Saves {
    pub(super) fn count(&self) -> usize {
        self.listed.len() + self.seats.count()
    }

    /// For when there is just one.
    pub(super) fn take_up_only(&mut self, profile: &mut Profile) {
        if self.listed.is_empty() { self.seats.take_up(0) } else { self.take_up(0, profile) }
    }

    fn take_up(&mut self, place: usize, profile: &mut Profile) {
        self.claimed = self.claim(place, profile);
        if self.claimed.is_none() {
            self.list(profile);
        }
    }

    /// Continues the save that was taken up, but never starts a program that it names unasked.
    pub(super) fn confirm(&mut self, page: &mut Page, commands: &mut Commands) {
        self.seats.confirm(page, commands);
        let Some(answer) = self.claimed.as_ref().and_then(|(_, record)| ask_about_programs(page, record)) else {
            return;
        };
        let Some((slot, record)) = self.claimed.take() else { return };
        match answer {
            Answer::NotNow => drop(slot),
            Answer::Resume => either!(record, record => _ = commands.write_message(Request::Continue(slot, record))),
            Answer::Delete => {
                slot.discard();
                self.list(page.profile);
            }
        }
    }

    /// `None` if another copy of the game has taken it since it was listed.
    fn claim(&self, place: usize, profile: &mut Profile) -> Option<(SaveSlot, AnyRecord)> {
        let claimed = profile.store.claim_save(&self.listed.get(place)?.0.path);
        profile.or_report(claimed)?
    }

    fn list(&mut self, profile: &mut Profile) {
        let (saves, problems) = profile.store.saves();
        let describe = |save: Save| {
            let standing = either!(&save.record, record => standing(profile.lang(), record));
            let standing = format!("{} · {standing}", rules_and_ais(profile.lang(), &save.record));
            (save, standing)
        };
        let listed = saves.into_iter().map(describe).collect();
        *self = Self { listed, seats: Seats::list(profile), ..default() };
        profile.report_once(problems);
    }
}

#[derive(Clone, Copy)]
enum Answer {
    NotNow,
    Resume,
    Delete,
}

fn list(mut saves: ResMut<Saves>, mut profile: ResMut<Profile>) {
    saves.list(&mut profile);
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut saves: ResMut<Saves>, mut commands: Commands) {
    let page = &mut gui.page("saves");
    if header(page, &page.say("saves-title"), |_| ()) {
        navigation.back();
    }
    if saves.count() == 0 {
        empty_list(page, "saves-none");
    }
    let wished = page.scroll("saves", |page| {
        saves.seats.lines(page);
        lines(page, &saves.listed)
    });
    match wished {
        Some((place, Wish::Open)) => saves.take_up(place, page.profile),
        Some((place, Wish::Delete)) => saves.deleting = Some(place),
        None => {}
    }
    saves.confirm(page, &mut commands);

    if let Some(place) = saves.deleting
        && let Some((save, _)) = saves.listed.get(place)
        && let Some(is_sure) = ask_to_delete(page, &versus(page.profile, &save.record))
    {
        if is_sure && let Some((slot, _)) = saves.claim(place, page.profile) {
            slot.discard();
        }
        saves.list(page.profile);
    }
}

fn lines(page: &mut Page, saves: &[(Save, String)]) -> Option<(usize, Wish)> {
    let mut wished = None;
    page.long_grid(page.width(), LINE_HEIGHT, saves.len(), |page, place| {
        let (Save { record, written, .. }, standing) = &saves[place];
        let name = format!("save-{}", place + 1);
        let title = versus(page.profile, record);
        let listing = Listing { name, title, detail: standing.clone(), written: *written, teams: None };
        wished = listing.show(page).map(|wish| (place, wish)).or(wished);
    });
    wished
}

/// The turn, and what kind of battle it is.
fn standing<G: Game>(lang: Lang, record: &Record<G>) -> String {
    let resume = record.resume.as_ref();
    let earlier_battles = resume.and_then(|resume| {
        let [a, b] = resume.series?.map(u32::from);
        Some(resume.draws.saturating_add(a + b))
    });
    let parts = [
        record.challenge.as_ref().map(|_| t!(lang, "saves-challenge")),
        resume.filter(|resume| resume.practice).map(|_| t!(lang, "saves-practice")),
        earlier_battles.map(|earlier| t!(lang, "saves-series", battle = earlier.saturating_add(1))),
        Some(t!(lang, "saves-turns", turns = G::turn(&record.latest().state))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `None` until it is answered. With no programs, there is nothing to ask.
fn ask_about_programs(page: &mut Page, record: &AnyRecord) -> Option<Answer> {
    let programs = either!(record, record => &record.seats).iter().flatten().filter_map(|seat| match seat {
        Seat::Program(program) => Some(plain(&program.command)),
        _ => None,
    });
    let programs: Vec<_> = programs.collect();
    if programs.is_empty() {
        return Some(Answer::Resume);
    }
    let text = t!(page.lang, "continue-program", command = programs.join("\n"));
    let answer =
        page.question(&page.say("continue-program-title"), &text, &["cancel", "continue-program-start", "delete"]);
    answer.map(|place| [Answer::NotNow, Answer::Resume, Answer::Delete][place])
}
