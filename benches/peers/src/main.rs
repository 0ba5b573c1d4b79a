//! Times the `freefight` binary beside its peers, each in a process of its own, and prints the ratios.

mod bare_loop;
mod game;
mod poke;
mod timed;

use std::{env, process::Command};

use anyhow::{Result, bail};

use game::Game;

/// Each pair is timed this many times, turn about, and each side's best counts.
const ROUNDS: usize = 3;
const FREE_FIGHT_BATTLES: u64 = 2_000_000;
const CLASSIC_BATTLES: u64 = 1_000_000;
const BASELINE_BATTLES: u64 = 1_000_000;
const POKE_BATTLES: u64 = 30_000;
const SEARCHED_BATTLES: u64 = 2;
/// Each with the battles that take it about a second.
const PAIRINGS: [([&str; 2], u64); 4] = [
    (["random", "random"], 500_000),
    (["random", "simple"], 500_000),
    (["simple", "simple"], 500_000),
    (["improved", "simple"], 50_000),
];
const RULES: [&str; 3] = ["original", "league", "classic"];

fn main() -> Result<()> {
    let words: Vec<_> = env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--bare-loop"] => println!("{}", bare_loop::turns(FREE_FIGHT_BATTLES)?),
        ["--poke-battles"] => println!("{}", poke::turns(POKE_BATTLES)?),
        ["--poke-search", searches, each] => {
            println!("{}", poke::iterations(searches.parse()?, each.parse()?)?)
        }
        [] => compare(&Game::build()?, None)?,
        ["--baseline", old] => compare(&Game::build()?, Some(&Game(old.into())))?,
        [binary] if !binary.starts_with('-') => compare(&Game(binary.into()), None)?,
        [binary, "--baseline", old] => compare(&Game(binary.into()), Some(&Game(old.into())))?,
        _ => bail!("usage: [RELEASE_BUILD] [--baseline OTHER_BUILD]. Without the first, one is built"),
    }
    Ok(())
}

fn compare(game: &Game, baseline: Option<&Game>) -> Result<()> {
    println!("{:<44}{:>12}{:>12}{:>8}", "A second of processor time, on one thread", "freefight", "peer", "ratio");
    let turns = |rules, battles| game.simulate(rules, battles, 1).map(|(turns, used)| turns as f64 / used.cpu_seconds);
    row("Free Fight turns, against a bare loop", || turns("original", FREE_FIGHT_BATTLES), || peer(&["--bare-loop"]))?;
    row("Classic turns, against poke-engine", || turns("classic", CLASSIC_BATTLES), || peer(&["--poke-battles"]))?;

    // The peer makes as many searches as master does, of the same mean size.
    let searches = game.searches(SEARCHED_BATTLES)?;
    let sizes = [searches.count, searches.iterations / searches.count].map(|figure| figure.to_string());
    row(
        "Classic search iterations, against its MCTS",
        || game.searches(SEARCHED_BATTLES).map(|made| made.iterations as f64 / made.cpu_seconds),
        || peer(&["--poke-search", &sizes[0], &sizes[1]]),
    )?;

    if let Some(baseline) = baseline {
        against(game, baseline)?;
    }
    pairings(game)?;
    println!();
    for (rules, battles) in [("original", FREE_FIGHT_BATTLES), ("classic", CLASSIC_BATTLES)] {
        let by_the_clock = |threads| Ok(1.0 / game.simulate(rules, battles, threads)?.1.wall_seconds);
        let [one, two] = best_of(|| by_the_clock(1), || by_the_clock(2))?;
        let peak = |battles| game.simulate(rules, battles, 2).map(|(_, used)| used.peak_bytes as f64 / 1e6);
        println!(
            "{rules}: two threads give {:.2} times one; {:.1} MB at most for 1000 battles, {:.1} MB for {battles}",
            two / one,
            peak(1000)?,
            peak(battles)?,
        );
    }
    Ok(())
}

/// Compares two builds of the game.
fn against(game: &Game, baseline: &Game) -> Result<()> {
    for rules in RULES {
        let turns = |game: &Game| game.pairing(rules, ["random"; 2], BASELINE_BATTLES);
        row(&format!("Turns of {rules}, against the baseline"), || turns(game), || turns(baseline))?;
    }
    let iterations =
        |game: &Game| game.searches(SEARCHED_BATTLES).map(|made| made.iterations as f64 / made.cpu_seconds);
    row("Classic search, against the baseline", || iterations(game), || iterations(baseline))
}

fn pairings(game: &Game) -> Result<()> {
    println!("\n{:<44}{}", "Turns in such a second", RULES.map(|rules| format!("{rules:>12}")).concat());
    for (bots, battles) in PAIRINGS {
        print!("{:<44}", bots.join(" against "));
        for rules in RULES {
            let best =
                (0..ROUNDS).try_fold(0.0, |best, _| game.pairing(rules, bots, battles).map(|rate| rate.max(best)));
            print!("{:>12.0}", best?);
        }
        println!();
    }
    Ok(())
}

/// Runs this program again for a peer's work, and returns that work a second.
fn peer(words: &[&str]) -> Result<f64> {
    let used = timed::run(Command::new(env::current_exe()?).args(words))?;
    Ok(used.output.trim().parse::<f64>()? / used.cpu_seconds)
}

fn row(work: &str, ours: impl Fn() -> Result<f64>, theirs: impl Fn() -> Result<f64>) -> Result<()> {
    let [ours, theirs] = best_of(ours, theirs)?;
    println!("{work:<44}{ours:>12.0}{theirs:>12.0}{:>8.2}", ours / theirs);
    Ok(())
}

fn best_of(one: impl Fn() -> Result<f64>, other: impl Fn() -> Result<f64>) -> Result<[f64; 2]> {
    (0..ROUNDS).try_fold([0.0; 2], |best: [f64; 2], _| Ok([best[0].max(one()?), best[1].max(other()?)]))
}
