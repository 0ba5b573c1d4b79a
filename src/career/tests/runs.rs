//! The run's state machine, and what runs open.

use super::*;
use crate::rules::Outcome;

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
        assert!(bouts[0] != bouts[1] && bouts[2].rival == hall.boss);
    }
}

#[test]
fn two_defeats_end_a_run_and_one_does_at_the_last_tier() {
    let mut career = Career::default();
    finish(&mut career, code(1), PLAYER);
    finish(&mut career, Code::new(Tier::LAST, 1, 1), PLAYER);
    assert_eq!(career.past.iter().map(|past| past.defeats).collect::<Vec<_>>(), [1, 2]);
    assert_eq!((career.top_tier, career.bouts_won), (Tier::FIRST, 0));
}

#[test]
fn a_draw_is_fought_again_with_a_new_seed_and_no_dents() {
    let is_drawn = |run: &Run| fought(run).ending().unwrap().outcome() == Outcome::Draw;
    let before = (0..5000).map(|seed| at_first_bout(code(seed))).find(is_drawn).unwrap();
    let mut run = before.clone();
    run.play(Move::Fight(Box::new(fought(&before)))).unwrap();
    assert_eq!((&run.step, &run.team, run.defeats()), (&before.step, &before.team, 0));
    assert_ne!(run.bout_seed(), before.bout_seed());
}

#[test]
fn a_bot_that_only_ever_draws_gives_up() {
    let mut run = at_first_bout(code(1));
    let drawn = Fought { rival: run.bout().unwrap().opponent.rival, outcome: Outcome::Draw };
    run.history = vec![drawn; autoplay::TOO_MANY_DRAWS - 1];
    assert!(matches!(next_move(&run, &mut Improved), Ok(Move::Fight(_))));
    run.history.push(drawn);
    assert!(matches!(next_move(&run, &mut Improved), Ok(Move::GiveUp)));
}

#[test]
fn the_knocked_out_are_dented_and_those_left_in_the_box_mend() {
    let mut seen = [false; 3];
    for seed in 0..20 {
        let mut run = at_first_bout(code(seed));
        run.team.iter_mut().for_each(|member| member.dents = 1);
        let record = fought(&run);
        let corner = record.latest().state.corners[PLAYER];
        run.play(Move::Fight(Box::new(record.clone()))).unwrap();
        for (slot, scrapper) in record.setup.team(PLAYER).enumerate().filter(|_| run.bout().is_none()) {
            let member = run.team.iter().find(|member| member.entry.id == scrapper.id).unwrap();
            let expected = if corner.team[slot] == 0 { 2 } else { u8::from(slot == corner.slot()) };
            assert_eq!((member.dents, member.scrapper().hp.cmp(&scrapper.hp)), (expected, 1.cmp(&expected)));
            seen[usize::from(expected)] = true;
        }
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn the_harder_rival_has_more_stars_and_pays_better() {
    let mut run = Run::new(code(5));
    run.play(Move::TakeBox(1)).unwrap();
    let [easy, hard] = [0, 1].map(|place| {
        let mut run = run.clone();
        run.play(Move::Challenge(place)).unwrap();
        let stars: u8 = run.bout().unwrap().opponent.team.iter().map(|member| member.stars).sum();
        run.play(conceded(&run, RIVAL)).unwrap();
        let Step::Rummage(rewards) = run.step else { panic!("no rummage") };
        let [Reward::Scrapper(found), bench, Reward::Keepsake(kept)] = &rewards[..] else { panic!("{rewards:?}") };
        (stars, (found.upgrades.len(), matches!(bench, Reward::Overhaul(_)), kept.rare))
    });
    assert!(hard.0 > easy.0);
    assert_eq!([easy.1, hard.1], [(0, false, false), (1, true, true)]);
}

#[test]
fn a_reward_changes_only_what_it_says() {
    let mut team = at_first_bout(code(1)).team;
    team.iter_mut().for_each(|member| member.dents = 2);
    let dents =
        |reward: Reward| reward.applied(&team, 1).unwrap().iter().map(|member| member.dents).collect::<Vec<_>>();
    assert_eq!(dents(Reward::Upgrade(Upgrade::Weights)), [2, 0, 2, 2, 2, 2]);
    assert_eq!(dents(Reward::Overhaul(Upgrade::Weights)), [0; 6]);
    assert_eq!(dents(Reward::Repair), [0; 6]);
    assert_eq!(Reward::Upgrade(Upgrade::Spring).applied(&team, 6), None);

    let plain = Member::new(team[0].entry, 3);
    assert_eq!(&plain.scrapper(), plain.entry);
    assert!(Upgrade::ALL.into_iter().all(|upgrade| plain.upgraded(upgrade).scrapper() != plain.scrapper()));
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
    for stray in fights.into_iter().chain([Move::TakeBox(0), Move::Challenge(0)]) {
        assert_eq!((run.play(stray), &run), (Err(Refused), &before));
    }
    assert_eq!(run.play(Move::Fight(Box::new(whole))), Ok(()));
}

#[test]
fn a_code_gives_the_same_run_whatever_is_unlocked() {
    let mut newcomer = Career::default();
    let mut veteran = Career { bouts_won: 99, ..Career::default() };
    let shared = Code::parse(&veteran.code(Tier::FIRST, 12).to_string()).unwrap();
    finish(&mut newcomer, shared, RIVAL);
    finish(&mut veteran, shared, RIVAL);
    assert_eq!(newcomer.run, veteran.run);
    finish(&mut veteran, code(13), RIVAL);
    assert_ne!(newcomer.past[0].keepsakes, veteran.past[0].keepsakes);
}

#[test]
fn a_clear_opens_one_tier_and_wins_open_shelves() {
    let mut career = Career::default();
    let first = career.code(Tier::LAST, 4);
    assert_eq!((first.tier, first.is_tutorial()), (Tier::FIRST, true));
    finish(&mut career, first, RIVAL);
    assert!(career.past[0].keepsakes.iter().all(|keepsake| keepsake.shelf == 0));
    assert_eq!((career.top_tier.number(), career.newly_opened().0.len(), career.wins_to_next_shelf()), (2, 2, Some(9)));
    finish(&mut career, Code::daily(Day(7)), RIVAL);
    assert_eq!((career.top_tier.number(), career.past[0].is_daily(), career.past[1].is_daily()), (2, true, false));
    finish(&mut career, Code::new(Tier::LAST, 0, 4), RIVAL);
    assert_eq!(career.top_tier.number(), 3);
}
