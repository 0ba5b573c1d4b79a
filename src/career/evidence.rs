//! Judges which feats have been done.

use super::{BoutReport, Feats, Member, Run, Stakes, Step, content::Measure};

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
    pub(super) fn shown_by(evidence: Evidence) -> Self {
        Self::matching(|feat| evidence.measure(feat.measure).is_some_and(|figure| figure >= feat.goal))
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
