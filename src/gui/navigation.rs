//! The screens, and the way back through them.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Navigation>().add_systems(PreUpdate, follow_trail);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    /// Before the first frame, so that the first real screen is entered like any other.
    #[default]
    Starting,
    Title,
    Career,
    Saves,
    SetUp,
    Room,
    Draft,
    Battle,
    Review,
    Challenges,
    Debrief,
    Replays,
    Teams,
    Builder,
    Catalogue,
    Records,
    HowToPlay,
    Settings,
    Keys,
}

/// The screens that Escape goes back through, after the title.
#[derive(Resource, Default)]
pub(super) struct Navigation {
    trail: Vec<Screen>,
}

impl Navigation {
    /// Going to a screen that is already on the trail goes back to it.
    pub(super) fn go(&mut self, screen: Screen) {
        if let Some(earlier) = self.trail.iter().position(|&visited| visited == screen) {
            self.trail.truncate(earlier);
        }
        self.trail.push(screen);
    }

    pub(super) fn back(&mut self) {
        self.trail.pop();
    }

    pub(super) fn home(&mut self) {
        self.trail.clear();
    }

    /// Leaves the trail for another.
    pub(super) fn jump(&mut self, trail: &[Screen]) {
        self.trail = trail.to_vec();
    }

    /// Whether the player is in the middle of something that a jump would lose.
    pub(super) fn is_occupied(&self) -> bool {
        [Screen::Battle, Screen::Room, Screen::Draft, Screen::Builder].into_iter().any(|screen| self.passes(screen))
    }

    pub(super) fn passes(&self, screen: Screen) -> bool {
        self.trail.contains(&screen)
    }

    pub(super) fn current(&self) -> Screen {
        self.trail.last().copied().unwrap_or(Screen::Title)
    }
}

pub(super) fn follow_trail(
    navigation: Res<Navigation>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if navigation.current() != *screen.get() {
        next.set(navigation.current());
    }
}
