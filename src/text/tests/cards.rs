//! A card's figure happens, or the card names what changes it. Each turn is really played, and the words are read.

use proptest::prelude::*;

use super::*;
use crate::{
    data::FileFormat,
    rules::{
        Dice,
        classic::{self, Cause},
        free_fight::{self, Aim, Target},
        invariants::{classic_setup, free_fight_setup, seeded},
    },
};

const TURNS: usize = 25;

/// Calls `check` for each side in each position of a battle of random choices.
fn in_each_position<G: Game>(setup: Setup<G>, seed: u64, check: impl Fn(&Battle<G>, Side)) {
    let mut battle = Battle::new(setup, seed);
    let mut dice = Dice::new(!seed);
    for _ in 0..TURNS {
        if battle.outcome().is_some() {
            return;
        }
        Side::BOTH.into_iter().for_each(|side| check(&battle, side));
        let choices = Side::BOTH.map(|side| battle.legal(side)).map(|legal| legal.nth(dice.below(legal.count())));
        battle.step(choices).unwrap();
    }
}

fn played<G: Game>(battle: &Battle<G>, choices: [G::Choice; 2]) -> (Vec<G::Event>, G::State) {
    let mut battle = battle.clone();
    let mut events = Vec::new();
    battle.step_into(choices, &mut events).unwrap();
    (events.into_iter().map(|(event, _)| event).collect(), battle.state)
}

fn figures(text: &str) -> Vec<u64> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Whether a reader would take `line` to be about `reply`.
fn covers(line: &str, reply: Order, scrapper: &str) -> bool {
    let (line, scrapper) = (line.to_lowercase(), scrapper.to_lowercase());
    let target = if reply.aim() == Aim::Trainer { "your trainer" } else { &scrapper };
    let mut ways = vec!["if they attack".into(), format!("if they go for {target}")];
    match reply {
        Order::Trainer | Order::Scrapper => ways.push(format!("if they jab {target}")),
        Order::TrainerPower | Order::ScrapperPower => {
            ways.extend(["if they use power".into(), format!("if their power comes at {target}")]);
        }
        Order::Defend => ways = vec!["if they defend".into()],
        Order::Pass => ways.clear(),
    }
    line.contains("whatever they do") || ways.iter().any(|way| line.contains(way))
}

fn backlash_on(events: &[free_fight::Event], side: Side) -> Option<u16> {
    events.iter().find_map(|event| match *event {
        free_fight::Event::Backlash { side: hurt, damage: damage @ 1.. } if hurt == side => Some(damage),
        _ => None,
    })
}

fn damage_to(events: &[free_fight::Event], side: Side, target: Target) -> u64 {
    let loss = |event: &free_fight::Event| match *event {
        free_fight::Event::Struck(blow) if (blow.by.foe(), blow.target) == (side, target) => blow.damage,
        free_fight::Event::Hurt { side: hurt, target: part, damage } if (hurt, part) == (side, target) => damage,
        _ => 0,
    };
    events.iter().map(loss).map(u64::from).sum::<u64>().min(u16::MAX.into())
}

fn check_orders(battle: &Battle<FreeFight>, you: Side) {
    let view = battle.view(you);
    let Some((mine, _)) = view.active(you) else { return };
    let scrapper = mine.name.get(Lang::En);
    for order in view.legal().iter() {
        let card = order_card(Lang::En, view, order);
        for reply in view.foe_legal().iter() {
            let (events, after) = played(battle, you.pair(order, reply));
            let about: Vec<_> =
                card.lines.iter().map(|line| &line.text).filter(|line| covers(line, reply, scrapper)).collect();
            let says = |words: &str| about.iter().any(|line| line.contains(words));
            let is_out = |side| events.contains(&free_fight::Event::Fainted(side));
            let standing = after.corners.map(|corner| corner.hp > 0);
            let context = format!("{order} against {reply}: {card:?} {events:?}");
            let loses_scrapper = says("is knocked out") && !says("your trainer is knocked out");
            assert_eq!(says("your trainer is knocked out"), !standing[you], "{context}");
            assert_eq!(loses_scrapper, is_out(you) && standing == [true; 2], "{context}");
            if let Some(backlash) = backlash_on(&events, you).filter(|_| loses_scrapper) {
                assert!(says(&format!("your trainer loses {backlash} HP")), "{context}");
            }
            if order == Order::Defend {
                let taken = damage_to(&events, you, Target::Trainer);
                assert!(card.lines[0].text.starts_with("That is if"), "{context}");
                assert!(!says("That is") || taken <= figures(&card.headline)[0], "{context}");
                continue;
            }
            let exception = about.iter().find_map(|line| Some(line.rsplit_once(": ")?.1));
            let is_stopped = says("before you strike") || says("your blow is stopped");
            let promise = if is_stopped { "0 damage" } else { exception.unwrap_or(&card.headline) };
            let target = if order.aim() == Aim::Trainer { Target::Trainer } else { Target::Scrapper };
            let wins = standing == you.pair(true, false);
            let knocks_out = target == Target::Scrapper && is_out(you.foe()) && !wins;
            assert_eq!([promise.starts_with("You win"), promise.starts_with("K.O.")], [wins, knocks_out], "{context}");
            if knocks_out {
                let backlash =
                    card.lines.iter().map(|line| line.text.as_str()).find(|line| line.contains("then loses"));
                let told = exception.or(backlash).and_then(|words| figures(words).pop());
                assert_eq!(told, backlash_on(&events, you.foe()).map(u64::from), "{context}");
            } else if !wins {
                assert_eq!(figures(promise), [damage_to(&events, you.foe(), target)], "{context}");
            }
        }
    }
}

fn check_moves(battle: &Battle<Classic>, you: Side) {
    use classic::Event;
    let view = battle.view(you);
    let foe = you.foe();
    let caveats = move_caveats(Lang::En, view);
    for choice in view.legal().iter() {
        let Choice::Move(place) = choice else { continue };
        let card = move_card(Lang::En, view, view.chosen_move(you, place).unwrap());
        let says = |words: &str| card.lines.iter().any(|line| line.text.contains(words));
        let [low, high] = match figures(&card.headline)[..] {
            [low, high] => [low, high],
            _ => [0, 0],
        };
        for reply in view.foe_legal().iter() {
            let (events, _) = played(battle, you.pair(choice, reply));
            let dealt = events.iter().find_map(|event| match *event {
                Event::Hit { side, damage, .. } if side == foe => Some(u64::from(damage)),
                _ => None,
            });
            let fell = events.contains(&Event::Fainted(foe));
            let dealt = dealt.unwrap_or(0);
            let happened = dealt <= high && (fell || (dealt >= low && !card.is_decisive));
            let is_named = |event: &Event| match (*event, reply) {
                (Event::Hit { critical: true, .. }, _) => caveats.contains("critical hit"),
                (Event::Withdrew(_), _) => caveats.contains("switching"),
                (Event::ItemUsed { .. }, _) => caveats.contains("item"),
                (Event::Missed(side), _) => side == you && says("of the time"),
                (Event::Hindered { side, .. } | Event::Hurt { side, cause: Cause::Confusion, .. }, _) => {
                    side == you && says("may not get to move")
                }
                (Event::Fainted(side), _) => side == you && says("out first"),
                (Event::MoveUsed { side, .. }, Choice::Move(theirs)) if side == foe => {
                    let name = view.chosen_move(foe, theirs).unwrap().name.get(Lang::En);
                    caveats.split_once("can come first").is_some_and(|(_, attacks)| attacks.contains(name))
                }
                _ => false,
            };
            assert!(happened || events.iter().any(is_named), "{card:?} {caveats} {events:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_order_s_card_is_true_under_any_rules(setup in free_fight_setup(), seed: u64) {
        in_each_position(setup, seed, check_orders);
    }

    #[test]
    fn an_order_s_card_is_true_in_the_league(seed: u64) {
        in_each_position(Matchup::new(RuleSet::LEAGUE).dealer().deal(seed), seed, check_orders);
    }

    #[test]
    fn a_move_s_card_is_true_for_any_teams(setup in classic_setup(), seed: u64) {
        in_each_position(setup, seed, check_moves);
    }

    #[test]
    fn a_move_s_card_is_true_for_our_cast(seed: u64) {
        in_each_position(Matchup::new(Default::default()).dealer().deal(seed), seed, check_moves);
    }
}

#[test]
fn a_plate_gives_what_its_blows_would_really_do() {
    let mut setup = battle(RuleSet::CHAMPIONSHIP).setup;
    let mut quick = FreeFight::builtin_pool()[0].clone();
    (quick.speed, quick.cost, quick.basic.damage, quick.power.damage) = (999, 3, 10, 500);
    quick.basic.kind = crate::rules::Type::Fighting;
    setup = Setup::new(setup.rules, [vec![quick; 6], setup.team(Side::B).cloned().collect()]);
    let Threat { initiative, blows } = free_fight_threat(Lang::En, Battle::new(setup, 0).view(Side::A));
    assert_eq!(
        [initiative, blows],
        ["Acts first", "Deals to the trainer: jab 10, power 500. To the scrapper: 20 and K.O."]
    );
}
