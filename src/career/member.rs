//! A scrapper on a Career team: a roster entry, with its stars, upgrades and dents.

use super::Keepsake;
use crate::rules::free_fight::Scrapper;

/// The stars of a scrapper with the roster's own figures.
const PAR_STARS: u32 = 3;
/// What each star adds to HP and damage, in percent.
const STAR: u32 = 20;
/// What each dent takes from HP, in percent.
pub(super) const DENT: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub(crate) entry: &'static Scrapper,
    /// From 1 to [`Self::MOST_STARS`].
    pub(crate) stars: u8,
    pub(crate) upgrades: Vec<Upgrade>,
    pub(crate) dents: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Upgrade {
    Padding,
    Weights,
    Castors,
    Spring,
}

impl Upgrade {
    pub(crate) const ALL: [Self; 4] = [Self::Padding, Self::Weights, Self::Castors, Self::Spring];

    pub(crate) fn id(self) -> &'static str {
        ["padding", "weights", "castors", "spring"][self as usize]
    }

    /// HP in percent, damage in percent, speed, or rage off the power attack's cost.
    pub(super) fn amount(self) -> u16 {
        [80, 40, 100, 3][self as usize]
    }
}

impl Member {
    pub(crate) const MOST_STARS: u8 = 5;
    pub(crate) const MOST_DENTS: u8 = 3;

    pub(crate) fn new(entry: &'static Scrapper, stars: u8) -> Self {
        Self { entry, stars, upgrades: Vec::new(), dents: 0 }
    }

    /// The figures that it fights with.
    pub(crate) fn scrapper(&self) -> Scrapper {
        let quality = 100 + STAR * u32::from(self.stars) - STAR * PAR_STARS;
        let toughness = 100 + u32::from(self.gain(Upgrade::Padding));
        let force = 100 + u32::from(self.gain(Upgrade::Weights));
        let repair = 100 - DENT * u32::from(self.dents);

        let mut scrapper = self.entry.clone();
        scrapper.hp = scaled(scrapper.hp, &[quality, toughness, repair]);
        scrapper.basic.damage = scaled(scrapper.basic.damage, &[quality, force]);
        scrapper.power.damage = scaled(scrapper.power.damage, &[quality, force]);
        scrapper.speed += self.gain(Upgrade::Castors);
        scrapper.cost = scrapper.cost.saturating_sub(self.gain(Upgrade::Spring)).max(1);
        scrapper
    }

    /// Itself after a visit to the workbench, which also takes out its dents.
    #[must_use]
    pub(crate) fn upgraded(&self, upgrade: Upgrade) -> Self {
        let upgrades = self.upgrades.iter().copied().chain([upgrade]).collect();
        Self { upgrades, dents: 0, ..*self }
    }

    fn gain(&self, upgrade: Upgrade) -> u16 {
        self.upgrades.iter().filter(|&&fitted| fitted == upgrade).map(|fitted| fitted.amount()).sum()
    }
}

/// A team as it enters a bout, each scrapper with all of its trainer's keepsakes.
pub(super) fn fielded(team: &[Member], keepsakes: &[&Keepsake]) -> Vec<Scrapper> {
    let mut scrappers: Vec<Scrapper> = team.iter().map(Member::scrapper).collect();
    for scrapper in &mut scrappers {
        keepsakes.iter().for_each(|keepsake| scrapper.keep(&keepsake.quirk));
    }
    scrappers
}

fn scaled(figure: u16, percents: &[u32]) -> u16 {
    let scaled = percents.iter().fold(u32::from(figure), |figure, percent| (figure * percent + 50) / 100);
    scaled.try_into().unwrap_or(u16::MAX)
}
