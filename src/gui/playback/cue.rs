//! What the stage can show. Both games' events become these.

use bevy::prelude::Message;

use crate::{
    career::Keepsake,
    rules::{
        Effectiveness, Ending, Game, Setup, Side, Type, View,
        classic::{Item, Stat},
    },
};

/// How a game's events and state look on the stage.
pub(crate) trait Cues: Game {
    fn cue(setup: &Setup<Self>, event: &Self::Event, after: &Self::State) -> Cue;

    /// The effect that hangs about a side's scrapper for as long as its condition lasts.
    fn aura(_state: &Self::State, _side: Side) -> Option<&'static str> {
        None
    }

    /// Whether the other side's tell is showing.
    fn sees_tell(_view: View<Self>) -> bool {
        false
    }

    /// Those of the Career's that any of a side's scrappers carries.
    fn keepsakes(_setup: &Setup<Self>, _side: Side) -> Vec<&'static Keepsake> {
        Vec::new()
    }

    fn is_raining(_state: &Self::State) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Trainer(Side),
    Scrapper(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Opening,
    /// Both choices flip over.
    Reveal,
    /// This side has read the other.
    Read(Side),
    /// The rival's habits aren't what they were; the key is the message that says how.
    Habit(&'static str),
    Guard(Side),
    /// Springs ahead of the other scrapper, because it has just come in.
    FreshLegs(Side),
    /// Gathers itself for a power attack.
    Charge(Side),
    /// Calls up a move that does no damage.
    Gesture(Side, Option<Type>),
    Strike(Hit),
    /// This side's move goes wide.
    Miss(Side),
    /// Nothing comes of it; the key is the message that says why.
    Shrug(Side, &'static str),
    /// Damage from anything but a blow, and the effect that shows its cause.
    Hurt {
        body: Body,
        damage: u16,
        effect: &'static str,
    },
    Heal(Side, u16),
    /// This quirk, of those that the side's scrapper has, fires.
    Quirk(Side, u8),
    Keepsake(Side, &'static Keepsake),
    /// What a quirk did, other than hurt or heal a scrapper. The key is the message that says what the figure counts.
    Perk(Body, &'static str, i16),
    Stage(Side, Stat, i8),
    /// The id of a condition or of confusion, and its effect.
    Afflict {
        side: Side,
        id: &'static str,
        effect: &'static str,
    },
    Cure(Side),
    Item(Side, Item),
    Rain,
    Faint(Side),
    Recall(Side),
    SendOut(Side),
    Rage([u16; 2]),
    End(Ending),
    /// Only a line of commentary.
    Remark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub(crate) by: Side,
    pub(crate) at: Body,
    pub(crate) kind: Option<Type>,
    /// Thrown from where it stands, not delivered with a glove. A power attack has its own style.
    pub(crate) ranged: bool,
    pub(crate) damage: u16,
    pub(crate) power: bool,
    pub(crate) guarded: bool,
    pub(crate) counter: bool,
    pub(crate) critical: bool,
    pub(crate) effectiveness: Effectiveness,
}

/// The two instants of a cue at which sounds play. Skipped cues have neither.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum CueMoment {
    Start(Cue),
    Impact(Cue),
}

impl Body {
    pub(crate) fn side(self) -> Side {
        let (Self::Trainer(side) | Self::Scrapper(side)) = self;
        side
    }
}

impl Hit {
    /// An ordinary punch.
    pub(crate) fn plain(by: Side, at: Body, kind: Option<Type>) -> Self {
        Self {
            by,
            at,
            kind,
            ranged: false,
            damage: 1,
            power: false,
            guarded: false,
            counter: false,
            critical: false,
            effectiveness: Effectiveness::NEUTRAL,
        }
    }
}

impl Cue {
    /// Whether it takes this side's scrapper into the ring or out of it.
    pub(crate) fn comes_or_goes(self, side: Side) -> bool {
        matches!(self, Self::SendOut(by) | Self::Recall(by) | Self::Faint(by) if by == side)
    }

    /// Seconds, at normal speed, up to the impact and after it. The impact is when bars and the log change.
    pub(super) fn timing(self) -> (f32, f32) {
        match self {
            Self::Opening => (1.0, 0.6),
            Self::Reveal => (0.2, 0.45),
            Self::Guard(_) => (0.3, 0.05),
            Self::Charge(_) => (0.1, 0.45),
            Self::Gesture(..) => (0.15, 0.4),
            Self::Strike(Hit { power: true, .. }) => (0.8, 0.6),
            Self::Strike(Hit { at: Body::Trainer(_), .. }) => (0.56, 0.52),
            Self::Strike(_) | Self::Miss(_) => (0.46, 0.46),
            Self::Shrug(..) | Self::Hurt { .. } | Self::Heal(..) | Self::Cure(_) => (0.1, 0.55),
            Self::Stage(..) | Self::Afflict { .. } | Self::Rain => (0.1, 0.7),
            Self::Item(..) => (0.55, 0.2),
            Self::Faint(_) => (1.4, 0.05),
            Self::Recall(_) => (0.55, 0.15),
            Self::SendOut(_) => (0.8, 0.22),
            Self::Rage(_) => (0.4, 0.1),
            Self::End(_) => (0.25, 1.6),
            Self::Read(_) => (0.12, 0.75),
            Self::Habit(_) => (0.1, 1.0),
            Self::Quirk(..) | Self::Keepsake(..) | Self::FreshLegs(_) => (0.1, 0.5),
            Self::Perk(..) => (0.05, 0.4),
            Self::Remark => (0.0, 0.0),
        }
    }
}
