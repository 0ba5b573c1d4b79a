//! What the part of a link after `#` asks for: `room=CODE`, `run=CODE`, `challenge=ID`, or a match as `freefight play` takes it.

use super::launch::Opening;
use crate::{
    ai::Ai,
    career::Code,
    data::{Matchup, Problem, Seat, challenge, label},
    lang::phrase,
    online,
    platform::link_to,
    rules::{ByGame, Classic, Engine, free_fight::RuleSet},
};

const KEYS: [&str; 7] = ["room", "run", "challenge", "rules", "a", "b", "seed"];

struct Link<'a>(Vec<(&'a str, &'a str)>);

pub(super) fn parse(fragment: &str) -> Result<Opening, Problem> {
    // A chat may take the sentence's full stop for part of the link.
    let parts = fragment.trim_end_matches(['.', ',', ')', '!']).split('&').filter(|part| !part.is_empty());
    let pair = |part| str::split_once(part, '=').filter(|(key, _)| KEYS.contains(key)).ok_or_else(|| unknown(part));
    let link = parts.map(pair).collect::<Result<_, _>>().map(Link);
    link.and_then(|link| link.opening()).map_err(|problem| problem.and([phrase!("link-bad")]))
}

impl Link<'_> {
    fn opening(&self) -> Result<Opening, Problem> {
        match self.0[..] {
            [] => Ok(Opening::Title),
            [("room", code)] => {
                let whole = link_to("room", code).ok_or_else(|| unknown(code))?;
                online::Link::parse(&whole).map(Opening::Invitation)
            }
            [("run", code)] => Code::parse(code).map(Opening::Run).map_err(|bad| Problem::new(bad.phrase())),
            [("challenge", id)] => challenge(id).map(Opening::Briefing),
            _ => match self.get("run").or(self.get("room")) {
                Some(code) => Err(unknown(code)),
                None => self.battle(),
            },
        }
    }

    fn battle(&self) -> Result<Opening, Problem> {
        let rules = self.get("rules").unwrap_or(RuleSet::ORIGINAL.id());
        let matchup = match self.get("challenge") {
            Some(id) => ByGame::Classic(Matchup::of_challenge(challenge(id)?)),
            None if rules == Classic::ID => ByGame::Classic(Matchup::new(Default::default())),
            None => {
                let built_in = RuleSet::built_in(rules);
                ByGame::FreeFight(Matchup::new(built_in.ok_or_else(|| unknown(rules))?))
            }
        };
        let seats = [self.seat("a", Seat::Person)?, self.seat("b", Seat::Ai(Ai::Improved))?];
        let seed = self.get("seed").map(|seed| seed.parse().map_err(|_| unknown(seed))).transpose()?;
        Ok(Opening::Match { matchup, seats, seed })
    }

    /// Never a program, nor a search with a budget of the sender's choosing.
    fn seat(&self, key: &str, usual: Seat) -> Result<Seat, Problem> {
        let Some(name) = self.get(key) else { return Ok(usual) };
        match Seat::parse(name) {
            seat @ Seat::Person => Ok(seat),
            Seat::Ai(ai) if ai == Ai::Exploit || Ai::BY_STRENGTH.contains(&ai) => Ok(Seat::Ai(ai)),
            _ => Err(unknown(name)),
        }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }
}

fn unknown(part: &str) -> Problem {
    Problem::new(phrase!("link-bad-part", part = label(part)))
}
