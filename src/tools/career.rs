//! Measurements of the rivals' notes and the keepsakes.

use std::collections::BTreeMap;

use crate::{
    ai::{
        Agent, Ask, Briefing, Decision,
        free_fight::{Habit, Improved},
    },
    arena::{Bot, Limits, play},
    career::{
        BOUTS, Code, Member, Opponent, PLAYER, Run, Stakes, Step, TOP_SHELF, Tier, keepsakes, next_move, opponent,
        roster,
    },
    data::{CareerRival, career_rivals},
    rules::{Dice, Fault, FreeFight, Lineup, TEAM_SIZE, View, free_fight::Order},
};

const SEED: u64 = 4077;

/// Answers a rival's habit whenever its tell shows, and otherwise plays as the agent inside.
pub(crate) struct Reader<A>(pub(crate) &'static CareerRival, pub(crate) A);

impl<A: Agent<FreeFight>> Agent<FreeFight> for Reader<A> {
    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.1.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let habits = &self.0.habits;
        let Some(due) = Habit::due(habits, ask.view, ask.view.foe()) else { return self.1.choose(ask) };
        Ok(Decision::new(habits[due].answer().order(ask.legal.contains(Order::TrainerPower))))
    }
}

fn code(seed: u64) -> Code {
    Code::new(Tier::FIRST, TOP_SHELF, seed)
}

/// Six scrappers from anywhere in the roster, with three stars each, against a like team of `rival`'s.
fn even_match(rival: &'static CareerRival, dice: &mut Dice) -> (Run, Opponent) {
    let mut entries: Vec<_> = roster().iter().collect();
    dice.shuffle(&mut entries);
    let team = entries.into_iter().take(TEAM_SIZE).map(|entry| Member::new(entry, 3)).collect();
    (Run { team, ..Run::new(code(0)) }, opponent(rival, Stakes::Easy, 18, false, dice))
}

/// In points out of 100.
fn score(run: &Run, opponent: &Opponent, player: &mut dyn Agent<FreeFight>, first_seed: u32, bouts: u16) -> f32 {
    let mut rival = Bot::Rival(opponent.rival).agent(&Briefing::default(), Limits::default()).unwrap();
    let setup = run.matchup(opponent).dealer().deal(0);
    let points = (0..bouts).map(|bout| {
        let seed = u64::from(first_seed) + u64::from(bout);
        let record = play(setup.clone(), [player, rival.as_mut()], Default::default(), seed).unwrap();
        record.ending().unwrap().outcome().score(PLAYER)
    });
    100.0 * points.sum::<f32>() / f32::from(bouts)
}

fn with_habits() -> Vec<&'static CareerRival> {
    career_rivals().iter().filter(|rival| !rival.habits.is_empty()).collect()
}

/// Each rival is measured wherever a run of `improved`'s offers it, against the team that the run has by then.
pub(super) fn scouting_report() {
    const RUNS: u32 = 3000;
    let mut dice = Dice::new(SEED);
    let mut scores: BTreeMap<&str, Vec<[f32; 2]>> = BTreeMap::new();
    for _ in 0..RUNS {
        let mut run = Run::new(code(dice.below(u32::MAX).into()));
        // The last boss has no habits.
        while run.wins() < BOUTS - 1 && !run.is_over() {
            let offered = if let Step::Rivals(rivals) = &run.step { &rivals[..] } else { &[] };
            for opponent in offered {
                let rival = opponent.rival;
                let seed = dice.below(u32::MAX);
                let ignoring = score(&run, opponent, &mut Improved, seed, 1);
                let answering = score(&run, opponent, &mut Reader(rival, Improved), seed, 1);
                scores.entry(&rival.id).or_default().push([ignoring, answering]);
            }
            run.play(next_move(&run, &mut Improved).unwrap()).unwrap();
        }
    }
    println!("Rival, bouts, score without its note, score with it, and gain");
    for id in with_habits().into_iter().map(|rival| rival.id.as_str()) {
        let bouts = scores[id].len();
        let mean = |player: usize| scores[id].iter().map(|pair| pair[player]).sum::<f32>() / bouts as f32;
        let ignoring = mean(0);
        let answering = mean(1);
        println!("{id:12} {bouts:5} {ignoring:5.1} {answering:5.1} {:+5.1}", answering - ignoring);
    }
}

/// What each keepsake adds to the score in one even match, in which both sides hold another already.
fn keepsake_gains(dice: &mut Dice) -> Vec<f32> {
    const REPEATS: u16 = 30;
    let rivals = with_habits();
    let (mut run, mut opponent) = even_match(rivals[dice.below(rivals.len() as u32) as usize], dice);
    let mut any = || &keepsakes()[dice.below(keepsakes().len() as u32) as usize];
    run.keepsakes = vec![any()];
    opponent.keepsake = Some(any());
    let seed = dice.below(u32::MAX);
    let without = score(&run, &opponent, &mut Improved, seed, REPEATS);
    let gain = |keepsake| {
        let run = Run { keepsakes: vec![run.keepsakes[0], keepsake], ..run.clone() };
        score(&run, &opponent, &mut Improved, seed, REPEATS) - without
    };
    keepsakes().iter().map(gain).collect()
}

pub(super) fn keepsake_report() {
    const MATCHES: usize = 150;
    let mut dice = Dice::new(SEED);
    let matches: Vec<_> = (0..MATCHES).map(|_| keepsake_gains(&mut dice)).collect();
    println!("Keepsake, rarity, gain, and how often it is the best of its rarity");
    for (place, keepsake) in keepsakes().iter().enumerate() {
        let gain = matches.iter().map(|gains| gains[place]).sum::<f32>() / MATCHES as f32;
        let is_best = |gains: &&Vec<f32>| {
            let mut others = keepsakes().iter().zip(*gains).filter(|(other, _)| *other != keepsake);
            others.all(|(other, &gain)| other.rare != keepsake.rare || gain < gains[place])
        };
        let best = 100 * matches.iter().filter(is_best).count() / MATCHES;
        println!("{:16} {:6} {gain:+5.1} {best:3}%", keepsake.id(), if keepsake.rare { "rare" } else { "common" });
    }
}
