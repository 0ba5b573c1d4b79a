//! Who a run meets, with which teams and habits. All is drawn from its code and its history.

use super::{
    BOUTS_A_HALL, Code, Member, Opponent, Run, Stakes,
    code::{Draw, shuffled},
    content::{Boss, halls, keepsake, scrapper},
};
use crate::{
    data::{CareerRival, career_rivals},
    rules::{Dice, TEAM_SIZE, free_fight::Habits},
};

/// The stars that the harder rival's team has over the easier one's.
const HARDER_BY: u8 = 2;

impl Code {
    /// The boss of the hall in this place.
    pub(super) fn boss(self, hall: usize) -> &'static Boss {
        let bosses = &halls()[hall].bosses;
        &bosses[self.dice(Draw::Bosses, hall).below(bosses.len() as u32) as usize]
    }
}

impl Run {
    /// The easier and the harder rival, or the hall's boss alone.
    pub(super) fn opponents(&self) -> Vec<Opponent> {
        // Draws aren't counted, so that two people who share a code meet the same rivals.
        let mut dice = self.code.dice(Draw::Rivals, self.wins() + self.defeats());
        if self.wins() % BOUTS_A_HALL == BOUTS_A_HALL - 1 {
            return vec![self.opponent(self.code.boss(self.hall_number()).rival, Stakes::Boss, &mut dice)];
        }
        let unbeaten = self.hall().regulars.iter().copied().filter(|&regular| !self.has_beaten(regular));
        let pair = shuffled(unbeaten, &mut dice).zip([Stakes::Easy, Stakes::Hard]);
        pair.map(|(regular, stakes)| self.opponent(regular, stakes, &mut dice)).collect()
    }

    /// The tutorial's first rival, who never bluffs, with the poorest team that there can be.
    pub(super) fn first_opponent(&self) -> Opponent {
        let rival = self.hall().regulars[0];
        let mut opponent = self.opponent(rival, Stakes::Easy, &mut self.code.dice(Draw::Rivals, 0));
        opponent.team.iter_mut().for_each(|member| member.stars = 1);
        let habits = Habits { percent: 100, ..rival.usual_habits() };
        Opponent { habits, keepsake: None, ..opponent }
    }

    pub(crate) fn opponent(&self, rival: &'static CareerRival, stakes: Stakes, dice: &mut Dice) -> Opponent {
        let harder = if stakes == Stakes::Hard { HARDER_BY } else { 0 };
        let stars = self.hall().team_stars[self.wins() % BOUTS_A_HALL] + rival.extra_stars + harder;
        let share = |place: u8| (stars + place) / TEAM_SIZE as u8;
        let wares = shuffled(rival.wares.iter().filter_map(|id| scrapper(id)), dice).take(TEAM_SIZE);
        let is_armed = stakes != Stakes::Easy || self.code.tier.arms_every_rival();
        Opponent {
            rival,
            stakes,
            team: wares
                .zip(0..)
                .map(|(entry, place)| Member {
                    upgrades: self.hall().upgrades.clone(),
                    ..Member::new(entry, share(place))
                })
                .collect(),
            keepsake: keepsake(&rival.keepsake).filter(|_| is_armed),
            habits: self.habits_of(rival, stakes),
        }
    }

    /// It keeps them for the whole run.
    pub(super) fn habits_of(&self, rival: &CareerRival, stakes: Stakes) -> Habits {
        let number = career_rivals().iter().position(|known| known.id == rival.id).unwrap_or(0);
        let stock: Vec<_> = shuffled(rival.habits.iter().copied(), &mut self.code.dice(Draw::Habits, number)).collect();
        let tier = self.code.tier;
        Habits {
            hides_second: self.hall().hides_habits || tier.has_sharp_rivals(),
            spare: Some(stock[2]).filter(|_| stakes == Stakes::Boss || tier.has_wary_rivals()),
            thinks_ahead: stakes == Stakes::Boss || tier.has_sharp_rivals(),
            ..Habits::new(stock[0], Some(stock[1]), tier.habit_percent())
        }
    }

    fn has_beaten(&self, rival: &CareerRival) -> bool {
        self.history.iter().any(|fought| fought.is_won() && fought.rival.id == rival.id)
    }
}
