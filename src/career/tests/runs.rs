//! The run's state machine, and what runs open.

use super::*;
use crate::{career::content::house_rule_in, rules::Outcome};

const RIVAL: Side = PLAYER.foe();

fn finish(career: &mut Career, code: Code, loser: Side) {
    career.apply(Action::Start(code, Day(7))).unwrap();
    while let Some(run) = career.run.as_ref().filter(|run| !run.is_over()) {
        let chosen = rigged(run, loser);
        career.apply(Action::Play(chosen)).unwrap();
    }
}

#[test]
fn nine_wins_against_nine_rivals_clear_a_run_and_each_hall_ends_with_its_boss() {
    let mut career = Career::default();
    finish(&mut career, code(1), RIVAL);
    let run = career.run.unwrap();
    assert_eq!((&run.step, run.history.len()), (&Step::Won, BOUTS));
    for (hall, bouts) in halls().iter().zip(run.history.chunks(3)) {
        assert!(bouts[..2].iter().all(|fought| hall.regulars.contains(&fought.rival)));
        assert!(bouts[0] != bouts[1] && hall.bosses.iter().any(|boss| boss.rival == bouts[2].rival));
    }
}

#[test]
fn two_defeats_end_a_run_and_one_does_at_the_last_tier() {
    let mut career = Career::default();
    finish(&mut career, code(1), PLAYER);
    finish(&mut career, Code::new(Tier::LAST, Feats::all(), 1), PLAYER);
    assert_eq!(career.past.iter().map(|past| past.defeats).collect::<Vec<_>>(), [1, 2]);
    assert_eq!((career.top_tier, career.bouts_won), (Tier::FIRST, 0));
}

#[test]
fn a_boss_is_known_from_the_start_of_its_hall_and_its_house_rule_is_in_force() {
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut run = Run::new(code(seed));
        let mut shown = Vec::new();
        while !run.is_over() {
            if let Some(bout) = run.bout() {
                shown.push(run.boss());
                let house = house_rule_in(&run.matchup(&bout.opponent).rules);
                assert_eq!(house, Some(&run.boss().house_rule).filter(|_| bout.opponent.rival == run.boss().rival));
                met.extend(house.map(|house| &house.id));
            }
            run.play(rigged(&run, RIVAL)).unwrap();
        }
        assert!(shown.chunks(BOUTS_A_HALL).all(|hall| hall.iter().all(|boss| *boss == hall[0])));
    }
    assert_eq!(met.len(), 6);
}

#[test]
fn a_draw_is_fought_again_with_a_new_seed_the_same_stall_and_no_wear() {
    let before = at_first_bout(code(1));
    let Move::Fight(mut record) = conceded(&before, PLAYER) else { panic!("no bout") };
    record.forfeit.as_mut().unwrap().foe = Some(Fault::resign(""));
    let mut run = before.clone();
    run.play(Move::Fight(record)).unwrap();
    assert_eq!((run.offered(), &run.team, &run.stall, run.lives), (before.offered(), &before.team, &before.stall, 2));
    assert_ne!(run.bout_seed(), before.bout_seed());
}

#[test]
fn a_bot_that_only_ever_draws_gives_up() {
    let mut run = at_first_bout(code(1));
    let drawn =
        Fought { rival: run.offered()[0].rival, stakes: Stakes::Easy, outcome: Outcome::Draw, reads: 0, missed: None };
    run.history = vec![drawn; autoplay::TOO_MANY_DRAWS - 1];
    assert!(matches!(next_move(&run), Move::Fight(_)));
    run.history.push(drawn);
    assert!(matches!(next_move(&run), Move::GiveUp));
}

#[test]
fn a_bout_pays_dents_the_fallen_tires_the_busy_rests_the_bench_and_keeps_the_line_up() {
    let mut seen = [false; 3];
    for seed in 0..20 {
        let mut run = Run { starter: None, pennies: 0, ..at_first_bout(code(seed)) };
        run.team.iter_mut().for_each(|member| (member.dents, member.tiredness) = (1, 1));
        let record = fought(&run);
        let report = BoutReport::of(&record);
        run.play(Move::Fight(Box::new(record.clone()))).unwrap();
        assert_eq!(run.pennies, report.reads + if report.is_won { 3 } else { 2 });
        for (slot, (member, scrapper)) in run.team.iter().zip(record.setup.team(PLAYER)).enumerate() {
            let turns = report.turns[slot];
            let dents = u8::from(turns > 0) + u8::from(report.fallen[slot]);
            let tiredness = u8::from(turns > 0) + u8::from(turns >= Member::TIRING_TURNS);
            assert_eq!((member.is(scrapper), member.dents, member.tiredness), (true, dents, tiredness));
            let now = run.figures_of(member);
            assert_eq!(
                [now.hp.cmp(&scrapper.hp), now.basic.damage.cmp(&scrapper.basic.damage)],
                [1.cmp(&dents), 1.cmp(&tiredness)]
            );
            seen[usize::from(tiredness)] = true;
        }
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn a_bout_takes_back_no_turn_and_a_stray_move_changes_nothing() {
    let mut run = at_first_bout(code(2));
    let whole = fought(&run);
    run.play(Move::Fight(Box::new(whole.up_to(3)))).unwrap();
    let before = run.clone();
    let mut other_order = whole.up_to(3);
    let last = &mut other_order.rows[2].choices[PLAYER];
    *last = if *last == Order::Defend { Order::Trainer } else { Order::Defend };
    let other_bout = Record { seed: !whole.seed, ..whole.clone() };
    let fights = [whole.up_to(2), other_order, other_bout].map(|record| Move::Fight(Box::new(record)));
    for stray in fights.into_iter().chain([Move::TakeBox(0), Move::Challenge(0), Move::Rummage, Move::Swap(0, 1)]) {
        assert_eq!((run.play(stray), &run), (Err(Refused), &before));
    }
    assert_eq!(run.play(Move::Fight(Box::new(whole))), Ok(()));
}

#[test]
fn a_code_gives_the_same_run_whatever_is_unlocked() {
    let mut newcomer = Career::default();
    let mut veteran = Career { feats: Feats::all(), ..Career::default() };
    let shared = Code::parse(&veteran.code(Tier::FIRST, 12).to_string()).unwrap();
    finish(&mut newcomer, shared, RIVAL);
    finish(&mut veteran, shared, RIVAL);
    let run = newcomer.run.unwrap();
    assert_eq!(Some(Run { new_feats: Feats::default(), ..run.clone() }), veteran.run);
    finish(&mut veteran, code(13), RIVAL);
    assert_ne!(run.history, veteran.run.unwrap().history);
}

#[test]
fn a_clear_opens_one_tier_and_earns_a_medal_and_feats() {
    let mut career = Career::default();
    let first = career.code(Tier::LAST, 4);
    assert_eq!((first.tier, first.is_tutorial()), (Tier::FIRST, true));
    finish(&mut career, first, RIVAL);
    let run = career.run.clone().unwrap();
    let done: Vec<_> = run.new_feats.iter().map(|feat| feat.id.as_str()).collect();
    assert!(["first-win", "regular", "sold-out"].iter().all(|id| done.contains(id)) && !done.contains(&"old-hand"));
    assert_eq!(career.medals, [Medal { starter: run.starter.unwrap(), tier: Tier::FIRST }]);
    assert!(career.top_tier.number() == 2 && career.code(Tier::FIRST, 1).feats.open("yard"));

    finish(&mut career, Code::daily(Day(7)), RIVAL);
    assert_eq!((career.top_tier.number(), career.past[0].is_daily(), career.past[1].is_daily()), (2, true, false));
    assert!(career.run.as_ref().unwrap().new_feats.iter().all(|feat| !done.contains(&feat.id.as_str())));
    finish(&mut career, Code::new(Tier::LAST, Feats::all(), 4), RIVAL);
    assert_eq!(career.top_tier.number(), 3);
}

#[test]
fn real_play_earns_the_feats_of_a_bout() {
    let mut career = Career::default();
    for seed in 0..6 {
        career.apply(Action::Start(code(seed), Day(7))).unwrap();
        while let Some(run) = career.run.as_ref().filter(|run| !run.is_over()) {
            career.apply(Action::Play(next_move(run))).unwrap();
        }
    }
    let done: Vec<_> = career.feats.iter().map(|feat| feat.id.as_str()).collect();
    let expected = ["mind-reader", "rattled", "close-shave", "all-hands"];
    assert!(expected.iter().all(|id| done.contains(id)) && !done.contains(&"going-up"), "{done:?}");
}
