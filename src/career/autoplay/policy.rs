//! How a bot's run spends its pennies, takes its happenings and picks its rivals.

use super::{
    fight::fight,
    strength::{PENNY, strength},
};
use crate::{
    ai::{Interrupted, free_fight::Improved},
    career::{
        BOUTS, Happening, Keepsake, Move, Obstacle, Offer, Opponent, PLAYER, Run, Ware,
        content::{Family, Who},
    },
    rules::TEAM_SIZE,
};

/// It rummages only if this many pennies will be left to buy with.
const WORTH_A_RUMMAGE: u16 = 6;
/// The bouts that `improved` fights against each rival on offer, to see how hard they are.
const SPARRING_BOUTS: u64 = 12;
/// The harder rival's pay is worth this much less chance of a win.
const BOLDNESS: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shop {
    /// Every upgrade and twin goes to the strongest scrapper, and the others are never replaced.
    Carry,
    /// Every upgrade and newcomer goes to the weakest.
    Spread,
    /// Whatever adds most to the team for each penny.
    #[default]
    Best,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Policy {
    pub(crate) shop: Shop,
    /// The only keepsakes that it buys.
    pub(crate) family: Option<Family>,
    /// One that it never sells.
    pub(crate) keeps: Option<&'static Keepsake>,
}

/// A purchase, or the sale that makes room for one.
struct Deal {
    chosen: Move,
    gain: f32,
    cost: f32,
}

impl Shop {
    pub(crate) const ALL: [Self; 3] = [Self::Carry, Self::Spread, Self::Best];

    pub(crate) fn id(self) -> &'static str {
        ["carry", "spread", "best"][self as usize]
    }
}

impl Policy {
    /// The next thing to do at the stall, if any.
    pub(super) fn shop(self, run: &Run) -> Option<Move> {
        // Before the last bout, pennies have no other use.
        let least = if run.wins() + 1 == BOUTS { 0.0 } else { PENNY };
        let deals = (0..run.stall.lots.len()).flat_map(|lot| self.deals(run, lot));
        let worthwhile = deals.filter(|deal| deal.gain > least * deal.cost + 1.0);
        let best = worthwhile.max_by(|one, other| (one.gain / one.cost).total_cmp(&(other.gain / other.cost)));
        let price = run.rummage_price();
        let rummages = price == 0 || run.pennies >= price + WORTH_A_RUMMAGE;
        best.map(|deal| deal.chosen).or(rummages.then_some(Move::Rummage))
    }

    fn deals(self, run: &Run, place: usize) -> Vec<Deal> {
        let lot = &run.stall.lots[place];
        let buy = |member| Move::Buy { lot: place, member };
        let plans: Vec<Vec<Move>> = match (&lot.ware, run.obstacle(lot)) {
            (Ware::Keepsake(keepsake), _) if self.family.is_some_and(|family| family != keepsake.family) => Vec::new(),
            (Ware::Keepsake(_), Some(Obstacle::ShelfFull)) => {
                let spare = (0..run.keepsakes.len()).filter(|&held| Some(run.keepsakes[held]) != self.keeps);
                spare.map(|held| vec![Move::Sell(held), buy(0)]).collect()
            }
            (ware, None) => self.recipients(run, ware).into_iter().map(|member| vec![buy(member)]).collect(),
            (_, Some(_)) => Vec::new(),
        };
        let before = strength(run);
        let weigh = |plan: Vec<Move>| {
            let mut after = run.clone();
            plan.iter().try_for_each(|step| after.play(step.clone())).ok()?;
            let cost = f32::from(run.pennies.saturating_sub(after.pennies).max(1));
            Some(Deal { chosen: plan.into_iter().next()?, gain: strength(&after) - before, cost })
        };
        plans.into_iter().filter_map(weigh).collect()
    }

    /// The places in the team that it would consider `ware` for.
    fn recipients(self, run: &Run, ware: &Ware) -> Vec<usize> {
        let strongest = run.place_of(Who::Strongest);
        match (self.shop, ware, run.twin_of(ware)) {
            (_, Ware::Keepsake(_) | Ware::Repair, _) => vec![0],
            (Shop::Carry, Ware::Upgrade(_), _) => Vec::from_iter(strongest),
            (Shop::Carry, _, twin) => Vec::from_iter(twin.filter(|_| twin == strongest)),
            (Shop::Spread, _, Some(twin)) if Some(twin) == strongest => Vec::new(),
            (_, _, Some(twin)) => vec![twin],
            (Shop::Spread, ..) => Vec::from_iter(run.place_of(Who::Weakest)),
            (Shop::Best, ..) => (0..TEAM_SIZE).collect(),
        }
    }

    /// It goes by the odds, and doesn't look at its luck.
    pub(super) fn choose(self, run: &Run, happening: &'static Happening) -> Move {
        let value = |offer: &Offer, is_lucky| {
            let mut after = run.clone();
            offer.changes(is_lucky).for_each(|change| after.apply(change));
            let has_lost_it = self.keeps.is_some_and(|kept| !after.keepsakes.contains(&kept));
            if has_lost_it { 0.0 } else { strength(&after) + PENNY * f32::from(after.pennies) }
        };
        let expected = |offer: Offer| {
            let chance = f32::from(offer.choice.percent.unwrap_or(0)) / 100.0;
            chance * value(&offer, true) + (1.0 - chance) * value(&offer, false)
        };
        let offers = happening.choices.iter().map(|choice| run.offer(choice).filter(|offer| run.can_afford(offer)));
        let values = offers.enumerate().filter_map(|(place, offer)| Some((place, expected(offer?))));
        Move::Choose(values.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(place, _)| place))
    }
}

pub(super) fn pick_rival(run: &Run, opponents: &[Opponent]) -> Result<usize, Interrupted> {
    let [easy, hard] = opponents else { return Ok(0) };
    let chance = |opponent| {
        let records = (0..SPARRING_BOUTS).map(|seed| fight(run, opponent, &mut Improved, seed));
        let wins = records.map(|record| Ok(f32::from(record?.is_won_by(PLAYER)))).sum::<Result<f32, Interrupted>>()?;
        Ok(wins / SPARRING_BOUTS as f32)
    };
    Ok(usize::from(chance(hard)? + BOLDNESS >= chance(easy)?))
}
