//! The player's settings and progress, and what has gone wrong that they should hear of.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{prelude::*, time::TimeSystems};

use super::unsaved::{Unsaved, UserData};
use crate::{
    arena::Limits,
    data::{FileFormat, Problem},
    lang::Lang,
    rules::{FreeFight, free_fight::Scrapper},
    store::{Progress, Settings, Store},
};

const NOTICE_SECONDS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, retry_writes.after(TimeSystems));
    app.add_systems(Last, (save_settings, age_notice));
}

/// What the command line sets for this run.
#[derive(Default)]
pub(crate) struct Flags {
    pub(crate) lang: Option<Lang>,
    pub(crate) sprites: Option<PathBuf>,
    pub(crate) limits: Limits,
}

#[derive(Resource)]
pub(super) struct Profile {
    pub(super) store: Store,
    pub(super) settings: Settings,
    saved_settings: Settings,
    /// As they were at the last try, so that a failure isn't repeated on every frame.
    tried_settings: Settings,
    pub(super) progress: Progress,
    /// `--lang`, else the system's language.
    default_lang: Lang,
    /// Flags outrank the settings until the player changes those.
    pub(super) lang_flag: Option<Lang>,
    pub(super) sprites_flag: Option<PathBuf>,
    pub(super) limits: Limits,
    /// The Free Fight roster in use, and the name of its file unless it is built in.
    pub(super) roster: (Arc<[Scrapper]>, Option<String>),
    /// Each waits in a dialog until it is dismissed.
    pub(super) problems: VecDeque<Problem>,
    /// Shown for some seconds while play goes on.
    pub(super) notice: Option<(Problem, f32)>,
    pub(super) unsaved: Unsaved,
    /// What has been mentioned already, so that a full disk isn't announced on every turn.
    mentioned: Vec<String>,
}

impl Profile {
    pub(super) fn open(store: Store, flags: Flags) -> Self {
        let (settings, damaged_settings) = store.settings();
        let (progress, damaged_progress) = store.progress();
        let mut profile = Self {
            store,
            saved_settings: settings.clone(),
            tried_settings: settings.clone(),
            settings,
            progress,
            default_lang: Lang::of_system(),
            lang_flag: flags.lang,
            sprites_flag: flags.sprites,
            limits: flags.limits,
            roster: (FreeFight::builtin_pool(), None),
            problems: VecDeque::new(),
            notice: None,
            unsaved: Unsaved::default(),
            mentioned: Vec::new(),
        };
        profile.report_once(damaged_settings.into_iter().chain(damaged_progress));
        profile
    }

    pub(super) fn lang(&self) -> Lang {
        self.lang_flag.or(self.settings.lang).unwrap_or(self.default_lang)
    }

    pub(super) fn sprites(&self) -> Option<&Path> {
        self.sprites_flag.as_deref().or(self.settings.sprites.as_deref())
    }

    /// How many times faster than normal a battle is played back; 0 is instant.
    pub(super) fn speed(&self, watching: bool) -> u8 {
        if watching { self.settings.watching_speed } else { self.settings.speed }
    }

    /// The value, or else a dialog.
    pub(super) fn or_report<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push_back(problem)).ok()
    }

    /// For stored files, whose problems come up again each time that they are listed.
    pub(super) fn report_once(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            if self.is_news(&problem) {
                self.problems.push_back(problem);
            }
        }
    }

    /// Notes how a write went, since a failure must not interrupt play. Returns whether it was stored.
    pub(super) fn note_write(&mut self, data: UserData, written: Result<(), Problem>) -> bool {
        self.unsaved.note(data, written.is_ok());
        written.map_err(|problem| self.give_notice(problem)).is_ok()
    }

    pub(super) fn give_notice(&mut self, problem: Problem) {
        if self.is_news(&problem) {
            self.notice = Some((problem, NOTICE_SECONDS));
        }
    }

    /// Changes the progress both here and on disk, where another copy may have added to it.
    pub(super) fn achieve(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        change(&mut self.progress);
        if let Err(problem) = self.store.update_progress(&change) {
            self.give_notice(problem);
            self.unsaved.retry_later(move |store| store.update_progress(&change));
        }
    }

    fn is_news(&mut self, problem: &Problem) -> bool {
        let text = problem.say(Lang::En);
        let news = !self.mentioned.contains(&text);
        self.mentioned.extend(news.then_some(text));
        news
    }
}

fn retry_writes(mut profile: ResMut<Profile>, time: Res<Time<Real>>) {
    let Profile { unsaved, store, .. } = &mut *profile;
    unsaved.pass_time(time.delta_secs(), store);
}

fn save_settings(mut profile: ResMut<Profile>, mouse: Res<ButtonInput<MouseButton>>) {
    // A slider is saved when it is let go.
    let has_changed = profile.settings != profile.tried_settings && !mouse.pressed(MouseButton::Left);
    if has_changed || profile.unsaved.is_due(UserData::Settings) {
        profile.tried_settings = profile.settings.clone();
        let written = profile.store.save_settings(&profile.saved_settings, &profile.settings);
        if profile.note_write(UserData::Settings, written) {
            profile.saved_settings = profile.settings.clone();
        }
    }
}

fn age_notice(mut profile: ResMut<Profile>, time: Res<Time<Real>>) {
    profile.notice.take_if(|(_, seconds_left)| {
        *seconds_left -= time.delta_secs().min(2.0);
        *seconds_left <= 0.0
    });
}
