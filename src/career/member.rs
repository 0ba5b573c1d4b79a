//! A scrapper on a Career team: a roster entry, with its stars, upgrades and wear.

use crate::rules::free_fight::Scrapper;

/// The stars of a scrapper with the roster's own figures.
const PAR_STARS: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub(crate) entry: &'static Scrapper,
    /// From 1 to [`Self::MOST_STARS`].
    pub(crate) stars: u8,
    pub(crate) upgrades: Vec<Upgrade>,
    pub(crate) dents: u8,
    pub(crate) tiredness: u8,
    /// The foes that have fallen to it in this run.
    pub(crate) knock_outs: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Upgrade {
    Padding,
    Weights,
    Castors,
    Spring,
}

/// What keepsakes add to a whole team: HP and damage in percent, and speed.
#[derive(Clone, Copy, Default)]
pub(super) struct Bonus {
    pub(super) hp: i32,
    pub(super) damage: i32,
    pub(super) speed: i32,
}

impl Upgrade {
    pub(crate) const ALL: [Self; 4] = [Self::Padding, Self::Weights, Self::Castors, Self::Spring];

    pub(crate) fn id(self) -> &'static str {
        ["padding", "weights", "castors", "spring"][self as usize]
    }

    pub(super) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|upgrade| upgrade.id() == id)
    }

    /// HP in percent, damage in percent, speed, or rage off the power attack's cost.
    pub(super) fn amount(self) -> i32 {
        [35, 25, 60, 2][self as usize]
    }
}

impl Member {
    pub(crate) const MOST_STARS: u8 = 9;
    pub(crate) const MOST_UPGRADES: usize = 9;
    /// Of dents, and of tiredness.
    pub(crate) const MOST_WEAR: u8 = 3;
    /// What each star adds to HP and damage, in percent.
    pub(super) const STAR: i32 = 20;
    /// What each dent takes from HP, in percent.
    pub(super) const DENT: i32 = 10;
    /// What each step of tiredness takes from damage and speed, in percent.
    pub(super) const TIREDNESS: i32 = 15;
    /// This many turns in one bout tire a scrapper.
    pub(super) const TIRING_TURNS: u16 = 4;

    pub(crate) fn new(entry: &'static Scrapper, stars: u8) -> Self {
        let stars = stars.clamp(1, Self::MOST_STARS);
        Self { entry, stars, upgrades: Vec::new(), dents: 0, tiredness: 0, knock_outs: 0 }
    }

    /// Whether `other` is the same one of the cast, whatever its figures.
    pub(crate) fn is(&self, other: &Scrapper) -> bool {
        self.entry.number == other.number
    }

    /// The figures that it fights with.
    pub(super) fn scrapper(&self, bonus: Bonus) -> Scrapper {
        let quality = 100 + Self::STAR * (i32::from(self.stars) - PAR_STARS);
        let toughness = 100 + self.gain(Upgrade::Padding) + bonus.hp;
        let force = 100 + self.gain(Upgrade::Weights) + bonus.damage;
        let repair = 100 - Self::DENT * i32::from(self.dents);
        let vigour = 100 - Self::TIREDNESS * i32::from(self.tiredness);

        let mut scrapper = self.entry.clone();
        scrapper.hp = scaled(scrapper.hp.into(), &[quality, toughness, repair]);
        scrapper.basic.damage = scaled(scrapper.basic.damage.into(), &[quality, force, vigour]);
        scrapper.power.damage = scaled(scrapper.power.damage.into(), &[quality, force, vigour]);
        scrapper.speed = scaled(i32::from(scrapper.speed) + self.gain(Upgrade::Castors) + bonus.speed, &[vigour]);
        scrapper.cost = scaled(i32::from(scrapper.cost) - self.gain(Upgrade::Spring), &[]);
        scrapper
    }

    /// Two of a scrapper make one with another star, and no dents.
    pub(super) fn merge(&mut self, twin: &Self) {
        self.stars = (self.stars.max(twin.stars) + 1).min(Self::MOST_STARS);
        self.upgrades.extend(&twin.upgrades);
        self.upgrades.truncate(Self::MOST_UPGRADES);
        self.dents = 0;
    }

    pub(super) fn dent(&mut self) {
        self.dents = (self.dents + 1).min(Self::MOST_WEAR);
    }

    pub(super) fn tire(&mut self) {
        self.tiredness = (self.tiredness + 1).min(Self::MOST_WEAR);
    }

    /// What the stall gives for it when another takes its place.
    pub(crate) fn resale(&self) -> u16 {
        u16::from(self.stars / 2) + self.upgrades.len() as u16
    }

    /// For telling the team's strongest from its weakest. Wear passes, so it doesn't count.
    pub(super) fn rank(&self) -> (usize, u16) {
        (usize::from(self.stars) + self.upgrades.len(), self.knock_outs)
    }

    fn gain(&self, upgrade: Upgrade) -> i32 {
        self.upgrades.iter().filter(|&&fitted| fitted == upgrade).map(|fitted| fitted.amount()).sum()
    }
}

/// At least 1.
fn scaled(figure: i32, percents: &[i32]) -> u16 {
    let scaled = percents.iter().fold(figure, |figure, percent| (figure * percent + 50) / 100);
    scaled.clamp(1, u16::MAX.into()) as u16
}
