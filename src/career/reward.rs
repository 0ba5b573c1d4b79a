//! What a rummage turns up.

use super::{Keepsake, Member, Upgrade};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reward {
    /// Takes the place of one of the team.
    Scrapper(Member),
    /// Takes out the whole team's dents.
    Repair,
    /// For one of the team, which loses its dents too.
    Upgrade(Upgrade),
    /// A repair and an upgrade.
    Overhaul(Upgrade),
    Keepsake(&'static Keepsake),
}

impl Reward {
    /// Whether the player must say which of the team it is for.
    pub(crate) fn needs_member(&self) -> bool {
        !matches!(self, Self::Repair | Self::Keepsake(_))
    }

    /// `team` as it would be with this given to the one in `place`; `None` if nobody is there.
    pub(crate) fn applied(&self, team: &[Member], place: usize) -> Option<Vec<Member>> {
        let mut team = team.to_vec();
        match self {
            Self::Scrapper(found) => *team.get_mut(place)? = found.clone(),
            Self::Upgrade(upgrade) | Self::Overhaul(upgrade) => team[place] = team.get(place)?.upgraded(*upgrade),
            Self::Repair | Self::Keepsake(_) => {}
        }
        if matches!(self, Self::Repair | Self::Overhaul(_)) {
            team.iter_mut().for_each(|member| member.dents = 0);
        }
        Some(team)
    }
}
