//! Classic `improved`: its five rules and its prediction. A dummy has 160 HP, so 30% is 48 and 80% is 128.

use super::*;
use crate::{
    ai::Prediction,
    rules::{
        Fault, Type,
        classic::{Bag, Condition, Item, tests::*},
    },
};
use MoveRule::*;
use Side::{A, B};

fn with_hp(mut battle: Battle<Classic>, hp: [u16; 2]) -> Battle<Classic> {
    for side in Side::BOTH {
        fighter(&mut battle, side).hp = hp[side];
    }
    battle
}

#[track_caller]
fn plays(battle: &Battle<Classic>) -> (u8, MoveRule) {
    sure_move(Ai::Improved, battle)
}

#[test]
fn below_30_percent_a_potion_comes_even_before_a_knock_out() {
    let mut battle = with_hp(duel(&["Quick Attack"], &["Splash"]), [47, 1]);
    battle.state.squads[A].bag = Bag([1, 1]);
    assert_eq!(shares(Ai::Improved, &battle), [(Choice::Item(Item::MaxPotion), 100)]);
    assert_eq!(reason(Ai::Improved, &battle), Reason::PotionWhenLow);
    assert_eq!(plays(&with_hp(battle, [48, 1])), (0, PriorityKnockOut));
}

#[test]
fn from_80_percent_one_full_heal_is_enough_for_whatever_ails_it() {
    for condition in Condition::ALL.map(Some).into_iter().chain([None]) {
        let mut battle = with_hp(duel(&["Tackle"], &["Splash"]), [127, 160]);
        battle.state.squads[A].bag = Bag([0, 2]);
        fighter(&mut battle, A).condition = condition;
        battle.state.squads[A].field.confusion = condition.is_none().then_some(0);
        assert_eq!(plays(&battle), (0, MostDamage));

        fighter(&mut battle, A).hp = 128;
        assert_eq!(reason(Ai::Improved, &battle), Reason::CureWhenHealthy);
        let choice = shares(Ai::Improved, &battle)[0].0;
        play(&mut battle, [choice, FIRST], &[]);
        assert_eq!(plays(&battle), (0, MostDamage));
    }
}

#[test]
fn a_priority_knock_out_comes_first_and_other_knock_outs_are_drawn_by_lot() {
    // With a roll of 92%, Quick Attack and Tackle deal 17.
    let against = |hp| with_hp(duel(&["Surf", "Quick Attack", "Hydro Pump", "Tackle"], &["Splash"]), [160, hp]);
    assert_eq!(plays(&against(17)), (1, PriorityKnockOut));
    assert_eq!(shares(Ai::Improved, &against(18)), [(FIRST, 50), (Choice::Move(2), 50)]);
}

#[test]
fn below_30_percent_it_heals_unless_it_can_knock_out() {
    for healing in ["Rest", "Recover"] {
        let at = |hp| with_hp(duel(&["Tackle", healing], &["Splash"]), hp);
        assert_eq!(plays(&at([47, 160])), (1, Heal));
        assert_eq!(plays(&at([48, 160])), (0, MostDamage));
        assert_eq!(plays(&at([47, 17])), (0, KnockOut));
    }
}

#[test]
fn from_80_percent_it_draws_among_useful_status_moves() {
    let at = |hp| with_hp(duel(&["Body Slam", "Growl", "Toxic", "Confuse Ray"], &["Splash"]), [hp, 160]);
    assert_eq!(shares(Ai::Improved, &at(128)), [1, 2, 3].map(|slot| (Choice::Move(slot), 33)));
    assert_eq!(plays(&at(127)), (0, MostDamage));

    let mut afflicted = at(160);
    fighter(&mut afflicted, B).condition = Some(Condition::Burn);
    afflicted.state.squads[B].field.confusion = Some(0);
    assert_eq!(plays(&afflicted), (1, Status));
}

#[test]
fn it_skips_status_moves_that_the_target_cannot_take() {
    for (name, kind) in [
        ("Thunder Wave", Type::Ground),
        ("Thunder Wave", Type::Electric),
        ("Toxic", Type::Steel),
        ("Spore", Type::Grass),
        ("Will-O-Wisp", Type::Fire),
        ("Rain Dance", Type::Water),
        ("Rest", Type::Water),
    ] {
        let battle = battle(&[dummy(&[name, "Tackle"])], &[typed(&[kind], &["Splash"])]);
        assert_eq!(plays(&battle), (1, MostDamage), "{name}");
    }
}

#[test]
fn it_uses_two_stage_moves_each_time_a_scrapper_comes_out() {
    let mut battle = battle(&vec![dummy(&["Agility", "Tackle"]); 2], &[dummy(&["Splash"])]);
    for _ in 0..2 {
        for _ in 0..2 {
            assert_eq!(plays(&battle), (0, Status));
            play(&mut battle, [FIRST; 2], &[]);
        }
        assert_eq!(plays(&battle), (1, MostDamage));
        play(&mut battle, [Choice::Switch(1), FIRST], &[]);
        play(&mut battle, [Choice::Switch(0), FIRST], &[]);
    }
}

#[test]
fn otherwise_it_takes_the_most_damage_times_accuracy_among_moves_with_pp() {
    let mut battle = duel(&["Blizzard", "Surf", "Ice Beam", "Tackle"], &["Splash"]);
    for slot in [1, 2, 0, 3] {
        assert_eq!(plays(&battle), (slot, MostDamage));
        fighter(&mut battle, A).pp[usize::from(slot)] = 0;
    }
    assert_eq!(plays(&battle), (0, MostDamage), "Struggle");
}

/// b has switched three times between a Flying and a Ground type, and the Ground type is out.
fn after_three_switches() -> Battle<Classic> {
    let dodgers = [typed(&[Type::Flying], &["Splash"]), typed(&[Type::Ground], &["Splash"])];
    let mut battle = battle(&[dummy(&["Earthquake", "Thunderbolt", "Splash"])], &dodgers);
    for (place, aimed) in [(1, 1), (0, 0), (1, 1)] {
        assert_eq!(reason(Ai::Improved, &battle), Reason::Move { rule: MostDamage, slot: aimed, prediction: None });
        play(&mut battle, [Choice::Move(2), Choice::Switch(place)], &[]);
    }
    battle
}

#[test]
fn from_three_switches_in_a_row_it_aims_at_the_scrapper_last_withdrawn() {
    let mut battle = after_three_switches();
    let aiming = |slot, switches, target| Reason::Move {
        rule: MostDamage,
        slot,
        prediction: Some(Prediction { switches, target }),
    };
    assert_eq!(reason(Ai::Improved, &battle), aiming(1, 3, 0));
    play(&mut battle, [Choice::Move(2), Choice::Switch(0)], &[]);
    assert_eq!(reason(Ai::Improved, &battle), aiming(0, 4, 1));
}

#[test]
fn the_count_restarts_when_the_foe_uses_a_move_or_loses_a_scrapper() {
    let unpredicted = Reason::Move { rule: MostDamage, slot: 0, prediction: None };
    let mut moved = after_three_switches();
    play(&mut moved, [Choice::Move(2), FIRST], &[]);
    assert_eq!(reason(Ai::Improved, &moved), unpredicted);

    let mut bereaved = after_three_switches();
    bereaved.state.squads[B].team[0].hp = 1;
    play(&mut bereaved, [SECOND, Choice::Switch(0)], &[HIT]);
    play(&mut bereaved, [Choice::Pass, Choice::Switch(1)], &[]);
    assert_eq!(reason(Ai::Improved, &bereaved), unpredicted);
    assert_eq!(bereaved.state.squads[B].switches.switches_in_a_row, 0, "a replacement is not voluntary");
}

#[test]
fn it_chooses_before_seeing_a_switch() {
    struct Always(Choice);

    impl Agent<Classic> for Always {
        fn choose(&mut self, ask: &Ask<Classic>) -> Result<Decision<Classic>, Fault> {
            if ask.view.turns_played() == 0 { Ok(Decision::new(self.0)) } else { Err(Fault::resign("")) }
        }
    }

    let dodgers = [typed(&[Type::Flying], &["Splash"]), typed(&[Type::Ground], &["Splash"])];
    let setup = battle(&dodgers, &[dummy(&["Earthquake", "Thunderbolt"])]).setup;
    for choice in [FIRST, Choice::Switch(1)] {
        let agents: [&mut dyn Agent<Classic>; 2] = [&mut Always(choice), &mut *agent(Ai::Improved)];
        let record = crate::arena::play(setup.clone(), agents, Default::default(), 1).unwrap();
        assert_eq!(record.rows[0].choices, [choice, SECOND], "Thunderbolt, at the Flying type that was out");
    }
}
