//! The user's settings, and their file.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    path::PathBuf,
};

use serde_json::{Value, json};

use super::{
    Damage, Salvage,
    input::{Node, Parsed},
    problem::quoted,
    stored::{Format, Stored},
};
use crate::lang::Lang;

const SPEEDS: RangeInclusive<u8> = 0..=4;
const VOLUMES: RangeInclusive<u8> = 0..=100;
const SCALES: RangeInclusive<u8> = 70..=200;
const KEYS: [&str; 17] = [
    "language",
    "speed",
    "watching-speed",
    "music",
    "effects",
    "mute",
    "full-screen",
    "scale",
    "reduced-motion",
    "hints",
    "tutorial-done",
    "tips-seen",
    "pin-replies",
    "names",
    "trainers",
    "sprites",
    "keys",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) lang: Option<Lang>,
    /// How many times faster than normal a turn is played back; 0 is instant.
    pub(crate) speed: u8,
    /// The same for exhibitions and replays.
    pub(crate) watching_speed: u8,
    /// In percent.
    pub(crate) music: u8,
    /// In percent.
    pub(crate) effects: u8,
    pub(crate) mute: bool,
    pub(crate) full_screen: bool,
    /// The interface's size, in percent.
    pub(crate) scale: u8,
    pub(crate) reduced_motion: bool,
    pub(crate) hints: bool,
    /// Whether tips are turned off.
    pub(crate) tutorial_done: bool,
    /// The tips that have been shown, by id.
    pub(crate) tips_seen: BTreeSet<String>,
    /// Whether the Free Fight cards always show their table of replies.
    pub(crate) pin_replies: bool,
    /// The first player's name and the second's; empty for the corner's colour.
    pub(crate) names: [String; 2],
    /// The ids of their trainers; empty for the corner's usual one.
    pub(crate) trainers: [String; 2],
    /// The folder of a sprite pack.
    pub(crate) sprites: Option<PathBuf>,
    /// Each action whose key was changed, with that key's name.
    pub(crate) keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            speed: 1,
            watching_speed: 1,
            music: 50,
            effects: 80,
            mute: false,
            full_screen: false,
            scale: 100,
            reduced_motion: false,
            hints: true,
            tutorial_done: false,
            tips_seen: BTreeSet::new(),
            pin_replies: false,
            names: Default::default(),
            trainers: Default::default(),
            sprites: None,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Takes over whatever differs between `before` and `after`, and keeps the rest, which another copy may have set.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! take {
            ($($field:ident),+) => {
                let Self { $($field),+ } = after;
                $(if *$field != before.$field { self.$field.clone_from($field); })+
            };
        }
        take! {
            lang, speed, watching_speed, music, effects, mute, full_screen, scale, reduced_motion, hints,
            tutorial_done, tips_seen, pin_replies, names, trainers, sprites, keys
        }
    }
}

impl Salvage for Settings {
    fn read_parts(file: Node, damage: &mut Damage) -> Self {
        let mut settings = Self::default();
        macro_rules! read {
            ($($key:literal => $field:ident: $read:expr,)+) => {$(
                if let Some(value) = damage.part(file.optional($key, $read)).flatten() {
                    settings.$field = value;
                }
            )+};
        }
        damage.part(file.no_slips(&KEYS));
        read! {
            "language" => lang: |code| code.unless_null(|code| code.one_of(&Lang::ALL, Lang::code)),
            "speed" => speed: |speed| speed.whole(SPEEDS),
            "watching-speed" => watching_speed: |speed| speed.whole(SPEEDS),
            "music" => music: |volume| volume.whole(VOLUMES),
            "effects" => effects: |volume| volume.whole(VOLUMES),
            "mute" => mute: Node::flag,
            "full-screen" => full_screen: Node::flag,
            "scale" => scale: |scale| scale.whole(SCALES),
            "reduced-motion" => reduced_motion: Node::flag,
            "hints" => hints: Node::flag,
            "tutorial-done" => tutorial_done: Node::flag,
            "tips-seen" => tips_seen: |tips| tips.list()?.map(Node::label).collect(),
            "pin-replies" => pin_replies: Node::flag,
            "names" => names: |names| names.pair(Node::label),
            "trainers" => trainers: |ids| ids.pair(Node::label),
            "sprites" => sprites: |folder| folder.unless_null(|folder| folder.raw_text().map(PathBuf::from)),
            "keys" => keys: |keys| keys.fields()?.map(|(action, key)| Ok((quoted(action), key.label()?))).collect(),
        }
        settings
    }

    fn merge(&mut self, later: Self) {
        self.take_changes(&Self::default(), &later);
    }
}

impl Stored for Settings {
    const FORMAT: Format = Format::Settings;

    fn read_fields(file: Node) -> Parsed<Self> {
        Self::read_whole(file)
    }

    fn write_fields(&self, file: &mut Value) {
        // A figure out of range would make the whole file read as damaged.
        let within = |figure: u8, range: RangeInclusive<u8>| figure.clamp(*range.start(), *range.end()).into();
        file["language"] = self.lang.map(Lang::code).into();
        file["speed"] = within(self.speed, SPEEDS);
        file["music"] = within(self.music, VOLUMES);
        file["effects"] = within(self.effects, VOLUMES);
        file["mute"] = self.mute.into();
        file["full-screen"] = self.full_screen.into();
        file["scale"] = within(self.scale, SCALES);
        file["reduced-motion"] = self.reduced_motion.into();
        file["hints"] = self.hints.into();
        file["tutorial-done"] = self.tutorial_done.into();
        file["sprites"] = self.sprites.as_ref().map(|folder| folder.to_string_lossy()).into();
        file["keys"] = json!(self.keys);
        file["watching-speed"] = within(self.watching_speed, SPEEDS);
        file["tips-seen"] = json!(self.tips_seen);
        file["pin-replies"] = self.pin_replies.into();
        file["names"] = json!(self.names);
        file["trainers"] = json!(self.trainers);
    }
}
