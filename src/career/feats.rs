//! Which feats a player has done, and what they have opened.

use std::ops::BitOr;

use super::{
    BoutReport, Feat, Member, Run, Stakes, Step,
    content::{Measure, feats},
};

/// A bit for each feat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feats(pub(super) u32);

/// What feats are judged on.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence<'a> {
    pub(super) bouts_won: u32,
    /// The highest that is known to have been cleared.
    pub(super) tier_cleared: u8,
    pub(super) run: Option<&'a Run>,
    /// The bout that has just ended.
    pub(super) bout: Option<&'a BoutReport>,
}

impl Feats {
    pub(crate) fn all() -> Self {
        Self::matching(|_| true)
    }

    pub(super) fn matching(suits: impl Fn(&Feat) -> bool) -> Self {
        Self(feats().iter().zip(0..).filter(|(feat, _)| suits(feat)).map(|(_, place)| 1 << place).sum())
    }

    pub(super) fn shown_by(evidence: Evidence) -> Self {
        Self::matching(|feat| evidence.measure(feat.measure).is_some_and(|figure| figure >= feat.goal))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = &'static Feat> {
        feats().iter().zip(0..).filter(move |(_, place)| self.0 >> place & 1 == 1).map(|(feat, _)| feat)
    }

    pub(crate) fn has(self, feat: &Feat) -> bool {
        self.iter().any(|done| done.id == feat.id)
    }

    #[must_use]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the box or keepsake with this id needs no other feat.
    pub(crate) fn open(self, id: &str) -> bool {
        !Self(!self.0).iter().any(|undone| undone.opens.iter().any(|opened| opened == id))
    }
}

impl BitOr for Feats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Evidence<'_> {
    fn measure(self, measure: Measure) -> Option<u32> {
        let won = self.bout.filter(|bout| bout.is_won);
        let most = |figure: fn(&Member) -> usize| self.run?.team.iter().map(figure).max();
        let figure = match measure {
            Measure::Wins => return Some(self.bouts_won),
            Measure::TierCleared => {
                let cleared = self.run.filter(|run| run.step == Step::Won).map(|run| run.code.tier.number());
                cleared.unwrap_or(0).max(self.tier_cleared).into()
            }
            Measure::RunReads => self.run?.reads().into(),
            Measure::HardWins => self.run?.wins_at(Stakes::Hard),
            Measure::Pennies => self.run?.pennies.into(),
            Measure::Keepsakes => self.run?.keepsakes.len(),
            Measure::Rummages => self.run?.stall.rummages.into(),
            Measure::Dents => self.run?.dents().into(),
            Measure::Stars => most(|member| member.stars.into())?,
            Measure::Upgrades => most(|member| member.upgrades.len())?,
            Measure::BoutReads => self.bout?.reads.into(),
            Measure::HabitsChanged => self.bout?.changed_habit.into(),
            Measure::KnockOuts => self.bout?.knock_outs.into_iter().max()?.into(),
            Measure::ScrappersUsed => won?.scrappers_used(),
            Measure::HpLeft => won?.hp_percent.into(),
            Measure::HpLost => 100 - usize::from(won?.hp_percent),
        };
        figure.try_into().ok()
    }
}
