//! Buying, selling, holding over and rummaging, and what keepsakes do for a run.

use super::*;
use crate::{
    career::content::{roster, scrapper, starter_box},
    rules::Outcome,
};

fn with_lot(ware: Ware, pennies: u16) -> Run {
    Run { stall: Stall { lots: vec![Lot::new(ware)], rummages: 0 }, ..at_first_stall(1, pennies) }
}

fn holding(ids: &[&str], pennies: u16) -> Run {
    let team = starter_box("kitchen").unwrap().team();
    Run { team, keepsakes: ids.iter().map(|id| keepsake(id).unwrap()).collect(), ..at_first_stall(1, pennies) }
}

fn buy(member: usize) -> Move {
    Move::Buy { lot: 0, member }
}

#[test]
fn a_lot_is_sold_once_and_only_for_its_price() {
    let mut run = with_lot(Ware::Upgrade(Upgrade::Weights), 3);
    assert_eq!((run.obstacle(&run.stall.lots[0]), run.play(buy(2))), (Some(Obstacle::Short(1)), Err(Refused)));
    run.pennies = 9;
    let before = run.clone();
    assert_eq!((run.play(buy(6)), &run), (Err(Refused), &before));
    assert_eq!([run.play(buy(2)), run.play(buy(2))], [Ok(()), Err(Refused)]);
    assert_eq!((run.pennies, &run.team[2].upgrades[..]), (5, &[Upgrade::Weights][..]));
    assert!(run.scrappers()[2].basic.damage > before.scrappers()[2].basic.damage);
}

#[test]
fn a_twin_adds_a_star_and_a_stranger_takes_a_place() {
    let entry = at_first_stall(1, 0).team[4].entry;
    let mut run = with_lot(Ware::Scrapper(Member::new(entry, 3)), 5);
    run.team[4].dents = 2;
    run.play(buy(0)).unwrap();
    assert_eq!((&run.team[4], run.team[0].stars, run.pennies), (&Member::new(entry, 4), 2, 0));

    let stranger = roster().iter().find(|entry| !run.team.iter().any(|member| member.is(entry))).unwrap();
    let mut run = with_lot(Ware::Scrapper(Member::new(stranger, 3)), 5);
    run.play(buy(1)).unwrap();
    assert_eq!((&run.team[1], run.pennies), (&Member::new(stranger, 3), 1));
}

#[test]
fn a_full_shelf_takes_nothing_until_something_is_sold() {
    let stall = with_lot(Ware::Keepsake(keepsake("flask").unwrap()), 0).stall;
    let mut run = Run { stall, ..holding(&["rosette", "b-side", "scarf", "socks", "hamper"], 6) };
    assert_eq!(run.obstacle(&run.stall.lots[0]), Some(Obstacle::ShelfFull));
    assert_eq!([Move::Sell(5), Move::Sell(0), buy(0)].map(|it| run.play(it)), [Err(Refused), Ok(()), Ok(())]);
    assert_eq!((run.pennies, run.keepsakes[4].id.as_str()), (3, "flask"));
}

#[test]
fn a_rummage_costs_more_each_time_keeps_what_is_held_and_brings_nothing_straight_back() {
    for seed in 0..30 {
        let mut run = at_first_stall(seed, 6);
        run.play(Move::Hold(0)).unwrap();
        run.play(Move::Hold(3)).unwrap();
        let held = run.stall.lots[3].clone();
        for left in [5, 3, 0] {
            let before = run.stall.lots.clone();
            run.play(Move::Rummage).unwrap();
            let is_back = |lot: &&Lot| lot.ware != Ware::Repair && before.iter().any(|old| old.ware.is_like(&lot.ware));
            assert_eq!((run.pennies, run.stall.lots.iter().filter(is_back).collect()), (left, vec![&held]));
            assert_eq!(run.stall.lots.len(), Stall::MOST_LOTS);
        }
        assert_eq!(run.play(Move::Rummage), Err(Refused));
        run.play(Move::Challenge(0)).unwrap();
        run.play(conceded(&run, PLAYER)).unwrap();
        assert!(run.stall.lots.contains(&held) && run.rummage_price() == 1);
    }
}

#[test]
fn only_what_is_open_is_stocked() {
    let mut run = Run { code: Code::new(Tier::FIRST, Feats::default(), 1), ..at_first_stall(1, 5000) };
    for _ in 0..60 {
        run.play(Move::Rummage).unwrap();
        let is_locked = |lot: &Lot| matches!(lot.ware, Ware::Keepsake(kept) if !Feats::default().open(&kept.id));
        assert!(!run.stall.lots.iter().any(is_locked));
    }
}

#[test]
fn keepsakes_count_rooms_types_and_pennies() {
    let amounts = |run: &Run| -> Vec<u16> {
        run.scrappers().iter().map(|it| it.keepsakes().map(|quirk| quirk.effect.amount).sum::<u16>()).collect()
    };
    let each = |id| keepsake(id).unwrap().quirk.as_ref().unwrap().effect.amount;
    assert_eq!(amounts(&holding(&["cash-tin"], 7)), [7 * each("cash-tin"); 6]);
    assert_eq!(amounts(&holding(&["cash-tin"], 99)), [12 * each("cash-tin"); 6]);
    assert_eq!(amounts(&holding(&["socks"], 0)), [each("socks"), each("socks"), 0, 0, 0, 0]);

    let mut run = holding(&["rolling-pin"], 0);
    for (place, id) in ["spade", "sickle", "kite"].into_iter().enumerate() {
        run.team[place] = Member::new(scrapper(id).unwrap(), 2);
    }
    assert_eq!(amounts(&run), [0, 0, 0, 1, 1, 1].map(|has_it| has_it * each("rolling-pin")));
}

#[test]
fn keepsakes_change_prices_and_pay() {
    let plain = holding(&[], 30);
    let thrifty = holding(&["trolley", "savings-book", "magnifying-glass"], 30);
    let terms =
        |run: &Run| [run.price(&Lot::new(Ware::Repair)), run.read_pay(), run.pay(Stakes::Easy, Outcome::Win(PLAYER))];
    assert_eq!([terms(&plain), terms(&thrifty)], [[3, 1, 3], [2, 2, 8]]);
}
