//! What a run offers at each step, drawn from its code and its history alone.

use super::{
    Code, Member, Opponent, Reward, Run, Stakes, StarterBox, Upgrade,
    code::Draw,
    content::{BOUTS_A_HALL, boxes, keepsake, keepsakes, roster, scrapper},
};
use crate::{
    data::CareerRival,
    rules::{Dice, TEAM_SIZE},
};

/// How many boxes, or rewards, there are to choose from.
pub(super) const CHOICES: usize = 3;
/// The stars that the harder rival's team has over the easier one's.
const HARDER_BY: u8 = 3;
/// From this many dents in the team, the workbench offers a repair rather than an upgrade.
const DENTS_FOR_A_REPAIR: u8 = 7;

pub(super) fn starter_boxes(code: Code) -> Vec<&'static StarterBox> {
    let open = boxes().iter().filter(|starter| starter.shelf <= code.shelf);
    some_of(open, CHOICES, &mut Dice::new(code.seed_for(Draw::Boxes, 0)))
}

/// The easier and the harder rival, or the hall's boss alone.
pub(crate) fn opponents(run: &Run) -> Vec<Opponent> {
    let hall = run.hall();
    let bout = run.wins() % BOUTS_A_HALL;
    // Draws aren't counted, so that two people who share a code meet the same rivals.
    let mut dice = Dice::new(run.code.seed_for(Draw::Rivals, run.wins() + run.defeats()));
    let stars = hall.team_stars[bout] + run.code.tier.extra_stars();
    let armed = run.code.tier.arms_every_rival();
    if bout == BOUTS_A_HALL - 1 {
        return vec![opponent(hall.boss, Stakes::Boss, stars, true, &mut dice)];
    }
    let unbeaten = hall.regulars.iter().copied().filter(|&regular| !run.has_beaten(regular));
    let pair = some_of(unbeaten, 2, &mut dice).into_iter().zip([Stakes::Easy, Stakes::Hard]);
    pair.map(|(regular, stakes)| match stakes {
        Stakes::Easy => opponent(regular, stakes, stars, armed, &mut dice),
        _ => opponent(regular, stakes, stars + HARDER_BY, true, &mut dice),
    })
    .collect()
}

/// The tutorial's first rival, with the poorest team that there can be.
pub(super) fn first_opponent(run: &Run) -> Opponent {
    let mut dice = Dice::new(run.code.seed_for(Draw::Rivals, 0));
    let mut opponent = opponent(run.hall().regulars[0], Stakes::Easy, 0, false, &mut dice);
    for member in &mut opponent.team {
        member.stars = 1;
        member.dents = Member::MOST_DENTS;
    }
    opponent
}

pub(crate) fn opponent(
    rival: &'static CareerRival,
    stakes: Stakes,
    stars: u8,
    armed: bool,
    dice: &mut Dice,
) -> Opponent {
    let wares = some_of(rival.wares.iter().filter_map(|id| scrapper(id)), TEAM_SIZE, dice);
    let stars = stars + rival.extra_stars;
    let share = |place: u8| ((stars + place) / TEAM_SIZE as u8).clamp(1, Member::MOST_STARS);
    let team = wares.into_iter().zip(0..).map(|(entry, place)| Member::new(entry, share(place))).collect();
    Opponent { rival, stakes, team, keepsake: keepsake(&rival.keepsake).filter(|_| armed) }
}

/// A scrapper, a turn at the workbench and a keepsake, for the win that `run` has just had.
pub(super) fn rewards(run: &Run, stakes: Stakes, find_stars: u8) -> Vec<Reward> {
    let mut dice = Dice::new(run.code.seed_for(Draw::Rummage, run.wins()));
    let fine = stakes.pays_well();
    let [fitted, spare] = [(); 2].map(|()| Upgrade::ALL[dice.below(Upgrade::ALL.len() as u32) as usize]);

    let is_new = |entry: &_| run.team.iter().all(|member| !std::ptr::eq(member.entry, entry));
    let found = first_of(roster(), is_new, &mut dice).map(|entry| Member::new(entry, find_stars));
    let found = found.map(|found| if fine { found.upgraded(fitted) } else { found });
    let workbench = match run.dents() {
        _ if fine => Reward::Overhaul(spare),
        DENTS_FOR_A_REPAIR.. => Reward::Repair,
        _ => Reward::Upgrade(spare),
    };
    let kept = first_of(
        keepsakes(),
        |keepsake| keepsake.shelf <= run.code.shelf && keepsake.rare == fine && !run.keepsakes.contains(&keepsake),
        &mut dice,
    );
    [found.map(Reward::Scrapper), Some(workbench), kept.map(Reward::Keepsake)].into_iter().flatten().collect()
}

fn some_of<T>(all: impl Iterator<Item = T>, count: usize, dice: &mut Dice) -> Vec<T> {
    let mut all: Vec<T> = all.collect();
    dice.shuffle(&mut all);
    all.truncate(count);
    all
}

/// Shuffles before it filters, so that runs with one code find the same things whatever else they hold.
fn first_of<T>(all: &'static [T], suits: impl Fn(&'static T) -> bool, dice: &mut Dice) -> Option<&'static T> {
    some_of(all.iter(), all.len(), dice).into_iter().find(|&thing| suits(thing))
}
