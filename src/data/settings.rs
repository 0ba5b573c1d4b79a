//! The user's settings, and their file.

use std::{collections::BTreeMap, ops::RangeInclusive, path::PathBuf};

use serde_json::{Value, json};

use super::{
    input::{Node, Read},
    problem::quoted,
    stored::{Format, Stored},
};
use crate::lang::Lang;

const SPEEDS: RangeInclusive<u8> = 0..=4;
const VOLUMES: RangeInclusive<u8> = 0..=100;
const SCALES: RangeInclusive<u8> = 70..=100;
const KEYS: [&str; 14] = [
    "format",
    "version",
    "language",
    "speed",
    "music",
    "effects",
    "mute",
    "full-screen",
    "scale",
    "reduced-motion",
    "hints",
    "tutorial-done",
    "sprites",
    "keys",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) lang: Option<Lang>,
    /// How many times faster than normal a turn is played back; 0 is instant.
    pub(crate) speed: u8,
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
    pub(crate) tutorial_done: bool,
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
            music: 50,
            effects: 80,
            mute: false,
            full_screen: false,
            scale: 100,
            reduced_motion: false,
            hints: true,
            tutorial_done: false,
            sprites: None,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const FORMAT: Format = Format::Settings;

    fn read_fields(file: Node) -> Read<Self> {
        file.no_typos(&KEYS)?;
        let usual = Self::default();
        let whole = |key, range| file.optional(key, |figure| figure.whole(range));
        let flag = |key| file.optional(key, Node::flag);
        let keys = file.optional("keys", |keys| {
            keys.fields()?.map(|(action, key)| Ok((quoted(action), key.label()?))).collect()
        })?;
        Ok(Self {
            lang: file.optional("language", |code| code.one_of(&Lang::ALL, Lang::code))?,
            speed: whole("speed", SPEEDS)?.unwrap_or(usual.speed),
            music: whole("music", VOLUMES)?.unwrap_or(usual.music),
            effects: whole("effects", VOLUMES)?.unwrap_or(usual.effects),
            mute: flag("mute")?.unwrap_or(usual.mute),
            full_screen: flag("full-screen")?.unwrap_or(usual.full_screen),
            scale: whole("scale", SCALES)?.unwrap_or(usual.scale),
            reduced_motion: flag("reduced-motion")?.unwrap_or(usual.reduced_motion),
            hints: flag("hints")?.unwrap_or(usual.hints),
            tutorial_done: flag("tutorial-done")?.unwrap_or(usual.tutorial_done),
            sprites: file.optional("sprites", Node::raw_text)?.map(PathBuf::from),
            keys: keys.unwrap_or_default(),
        })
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
    }
}
