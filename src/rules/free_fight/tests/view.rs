//! A seat's view tells nothing of the foe's hidden order, and its previews are exact.

use std::collections::BTreeSet;

use super::*;
use crate::{
    data::{Matchup, tests::random_record},
    rules::{Listed, View, free_fight::view::Preview},
};
use Side::{A, B};

/// b's scrappers are numbered as given, and each has HP and a cost of its own.
fn against(numbers: [u16; 6]) -> Battle<FreeFight> {
    let team = numbers.map(|number| Scrapper { number, hp: 40 + number, cost: number - 1, ..scrapper() });
    Battle::new(Setup::new(RuleSet::CHAMPIONSHIP, [vec![scrapper(); 6], team.into()]), numbers[5].into())
}

fn all_that_shows(view: View<'_, FreeFight>) -> String {
    let corner = |side| {
        (view.hp(side), view.rage(side), view.active(side), view.team(side).collect::<Vec<_>>(), view.last_choice(side))
    };
    let imagined = [0, 1, 2].map(|seed| view.imagine(seed));
    let previews: Vec<_> = Order::ALL.iter().map(|&order| view.preview(order, order)).collect();
    format!("{:?}", (Side::BOTH.map(corner), view.legal(), view.foe_legal(), view.turns_played(), imagined, previews))
}

#[test]
fn before_the_line_up_every_order_looks_the_same() {
    let [one, other] = [[1, 2, 3, 4, 5, 6], [4, 6, 5, 1, 3, 2]]
        .map(against)
        .map(|battle| all_that_shows(View::before_lineup(&battle.setup, &battle.state, A)));
    assert_eq!(one, other);
}

#[test]
fn a_place_shows_only_when_its_scrapper_comes_out() {
    let mut battles = [[1, 2, 3, 4, 5, 6], [1, 2, 6, 5, 3, 4]].map(against);
    let alike = [(); 3].map(|()| {
        let [one, other] = battles.each_ref().map(|battle| all_that_shows(battle.view(A)));
        battles.iter_mut().for_each(|battle| drop(play(battle, [Order::Scrapper, Order::Trainer])));
        one == other
    });
    assert_eq!(alike, [true, true, false]);
}

#[test]
fn an_imagined_battle_keeps_what_is_known_and_tries_every_order_of_the_rest() {
    let mut battle = against([1, 2, 3, 4, 5, 6]);
    leave(&mut battle, B, 4);
    battle.state.corners[B].team[2] = 7;
    let mut guesses = BTreeSet::new();
    for seed in 0..60 {
        let imagined = battle.view(A).imagine(seed);
        let team: Vec<_> = imagined.view(B).team(B).map(|(scrapper, hp)| (scrapper.number, hp)).collect();
        assert_eq!(team[..3], [(1, 0), (2, 0), (3, 7)]);
        assert!(team[3..].iter().all(|&(number, hp)| number > 3 && hp == 40 + number));
        assert_eq!(imagined.state.corners[A], battle.state.corners[A]);
        guesses.insert(team);
    }
    assert_eq!(guesses.len(), 6);
}

/// The preview, as the events of the real turn tell it.
pub(super) fn what_happens(mut battle: Battle<FreeFight>, orders: [Order; 2]) -> Preview {
    let mut told = Preview::default();
    let before = trainers(&battle);
    for event in play(&mut battle, orders) {
        match event {
            Event::Struck(Strike { by, target: Target::Scrapper, damage, .. }) => {
                told.scrapper_loss[by.foe()] += i32::from(damage)
            }
            Event::Hurt { side, target: Target::Scrapper, damage } => told.scrapper_loss[side] += i32::from(damage),
            Event::Healed { side, amount } => told.scrapper_loss[side] -= i32::from(amount),
            Event::Fainted(side) => told.scrapper_out[side] = true,
            Event::Backlash { side, damage } => told.backlash[side] = damage,
            _ => {}
        }
    }
    let after = trainers(&battle);
    told.trainer_loss = Side::BOTH.map(|side| before[side].saturating_sub(after[side]));
    told.trainer_gain = Side::BOTH.map(|side| after[side].saturating_sub(before[side]));
    Preview { trainer_out: after.map(|hp| hp == 0), ..told }
}

#[test]
fn a_preview_is_what_the_turn_does() {
    let mut won_by_backlash = 0;
    let mut healed = 0;
    for (seed, rules) in (0..90).zip(RuleSet::BUILT_IN.into_iter().cycle()) {
        let record = random_record(&Matchup::<FreeFight>::new(rules), seed, usize::MAX);
        for battle in (0..record.rows.len()).map(|row| record.battle_at(row)) {
            for (a, b) in battle.legal(A).iter().flat_map(|a| battle.legal(B).iter().map(move |b| (a, b))) {
                let real = what_happens(battle.clone(), [a, b]);
                assert_eq!([battle.view(A).preview(a, b), battle.view(B).preview(b, a)], [real; 2], "seed {seed}");
                won_by_backlash += u32::from(real.trainer_out[A] && real.backlash[A] > 0);
                healed += u32::from(real.scrapper_loss[A] < 0);
            }
        }
    }
    assert!(won_by_backlash > 0 && healed > 0);
}

#[test]
fn a_preview_tells_nothing_of_who_comes_in_next() {
    let [plain, dangerous] = [Vec::new(), vec![quirk(Moment::Enter, Action::HurtTrainer, 99)]].map(|quirks| {
        let mut team = vec![Scrapper { hp: 1, ..scrapper() }; 6];
        team[1].quirks = quirks.into_iter().collect();
        let battle = Battle::<FreeFight>::new(Setup::new(QUIRKY, [vec![scrapper(); 6], team]), 0);
        battle.view(A).preview(Order::Scrapper, Order::Trainer)
    });
    assert!(plain.scrapper_out[B]);
    assert_eq!(plain, dangerous);
}

#[test]
fn a_power_attack_can_be_previewed_before_it_can_be_paid_for() {
    let preview = battle(RuleSet::ORIGINAL).view(B).preview(Order::TrainerPower, Order::ScrapperPower);
    assert_eq!((preview.trainer_loss, preview.scrapper_loss), ([90, 0], [0, 90]));
}
