//! What the keys do. They go by physical position, and the default letters are those that sit in
//! the same place on QWERTY, AZERTY and QWERTZ, so that their labels are right on all three.

use bevy::{input::InputSystems, prelude::*};

use super::profile::Profile;
use crate::{
    lang::{Lang, t},
    rules::Side,
    store::Settings,
};

/// Enough for four moves and five switches.
pub(super) const PICK_KEYS: usize = 9;

/// For actions whose default key the user had given to another before they existed.
const SPARE_KEYS: [KeyCode; 12] = {
    use KeyCode::*;
    [KeyX, KeyS, KeyO, F12, F1, F2, F3, F4, F5, F6, F7, F8]
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pressed>().add_systems(PreUpdate, read_keys.after(InputSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Always Escape.
    Back,
    Skip,
    Pause,
    StepForward,
    StepBack,
    Teams,
    Hint,
    TypeChart,
    Replies,
    Log,
    Inspect,
    Mute,
    FullScreen,
    /// One of a corner's own keys. Someone who plays alone uses side a's.
    Pick(Side, usize),
}

impl Action {
    pub(super) const GENERAL: [Self; 12] = [
        Self::Skip,
        Self::Pause,
        Self::StepForward,
        Self::StepBack,
        Self::Teams,
        Self::Hint,
        Self::TypeChart,
        Self::Replies,
        Self::Log,
        Self::Inspect,
        Self::Mute,
        Self::FullScreen,
    ];

    pub(super) fn picks(side: Side) -> impl Iterator<Item = Self> {
        (0..PICK_KEYS).map(move |number| Self::Pick(side, number))
    }

    fn rebindable() -> impl Iterator<Item = Self> {
        Self::GENERAL.into_iter().chain(Side::BOTH.into_iter().flat_map(Self::picks))
    }

    /// The action's name in the settings file, and its default key.
    fn default_binding(self) -> (String, KeyCode) {
        use KeyCode::*;
        let (id, key) = match self {
            Self::Back => ("back", Escape),
            Self::Skip => ("skip", Space),
            Self::Pause => ("pause", KeyP),
            Self::StepForward => ("step-forward", KeyN),
            Self::StepBack => ("step-back", KeyB),
            Self::Teams => ("teams", KeyT),
            Self::Hint => ("hint", KeyH),
            Self::TypeChart => ("type-chart", KeyC),
            Self::Replies => ("replies", KeyV),
            Self::Log => ("log", KeyG),
            Self::Inspect => ("inspect", KeyI),
            Self::Mute => ("mute", F9),
            Self::FullScreen => ("full-screen", F11),
            Self::Pick(side, number) => {
                // No O or I, which look like 0 and 1.
                let keys = [
                    [Digit1, Digit2, Digit3, Digit4, Digit5, KeyE, KeyR, KeyD, KeyF],
                    [Digit6, Digit7, Digit8, Digit9, Digit0, KeyU, KeyJ, KeyK, KeyL],
                ];
                return (format!("{}-{}", side.id(), number + 1), keys[side][number]);
            }
        };
        (id.to_owned(), key)
    }

    pub(super) fn id(self) -> String {
        self.default_binding().0
    }

    fn chosen_key(self, settings: &Settings) -> Option<KeyCode> {
        let name = settings.keys.get(&self.id())?;
        serde_json::from_value(name.as_str().into()).ok().filter(|&key| can_bind(key))
    }

    /// The user's choice, or else the default, or else a spare key if the user has given the default another job.
    pub(super) fn key(self, settings: &Settings) -> KeyCode {
        if let Some(chosen) = self.chosen_key(settings) {
            return chosen;
        }
        let taken: Vec<_> = Self::rebindable().filter_map(|action| action.chosen_key(settings)).collect();
        let is_displaced =
            |action: &Self| action.chosen_key(settings).is_none() && taken.contains(&action.default_binding().1);
        let spares = SPARE_KEYS.into_iter().filter(|key| !taken.contains(key));
        let spare = Self::rebindable().filter(is_displaced).zip(spares).find(|&(action, _)| action == self);
        spare.map_or(self.default_binding().1, |(_, key)| key)
    }

    /// Gives this action `key`. An action that had it gets this one's old key, so none is left without.
    pub(super) fn bind(self, key: KeyCode, settings: &mut Settings) {
        let displaced = Self::rebindable().find(|other| other.key(settings) == key);
        let old_key = self.key(settings);
        for (action, key) in displaced.map(|other| (other, old_key)).into_iter().chain([(self, key)]) {
            match action.default_binding() {
                (id, default) if default == key => settings.keys.remove(&id),
                (id, _) => settings.keys.insert(id, format!("{key:?}")),
            };
        }
    }

    pub(super) fn key_label(self, settings: &Settings, lang: Lang) -> String {
        match self.key(settings) {
            KeyCode::Space => t!(lang, "key-space"),
            KeyCode::Escape => t!(lang, "key-escape"),
            key => format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "№"),
        }
    }

    pub(super) fn name(self, lang: Lang) -> String {
        match self {
            Self::Pick(_, number) => t!(lang, "keys-pick", number = number + 1),
            _ => lang.term("action", &self.id()),
        }
    }
}

/// The keys that move through the menus keep that job.
pub(super) fn can_bind(key: KeyCode) -> bool {
    use KeyCode::*;
    !matches!(key, Escape | Enter | NumpadEnter | Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Unidentified(_))
}

/// This frame's actions that nothing has used yet.
#[derive(Resource, Default)]
pub(super) struct Pressed(Vec<Action>);

impl Pressed {
    pub(super) fn add(&mut self, action: Action) {
        self.0.push(action);
    }

    pub(super) fn take(&mut self, action: Action) -> bool {
        self.0.iter().position(|&pressed| pressed == action).map(|place| self.0.remove(place)).is_some()
    }
}

pub(super) fn read_keys(keyboard: Res<ButtonInput<KeyCode>>, profile: Res<Profile>, mut pressed: ResMut<Pressed>) {
    let action_of =
        |&key| Action::rebindable().chain([Action::Back]).find(|action| action.key(&profile.settings) == key);
    pressed.0 = keyboard.get_just_pressed().filter_map(action_of).collect();
}
