//! The course of a match, from its teams to its winner. This is all of a room that is kept on disk.

use std::cmp::Ordering;

use super::{fight::Fight, remote_seat::Answerer};
use crate::{
    arena::hashed,
    data::{Draft, FileFormat, Matchup, Problem, Record, Seat, SeriesScore},
    lang::{Lang, phrase},
    online::protocol::{Answer, MatchSpec, Stage, TeamSource},
    rules::{Ending, Fault, FaultKind, Forfeit, Game, Outcome, Side, Stream},
};

/// Two bots can draw for ever, so a best of three stops here.
const LONGEST_SERIES: u32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Player {
    pub(super) name: String,
    pub(super) trainer: Option<String>,
    pub(super) token_digest: String,
    pub(super) wants_timer: bool,
    pub(super) has_left: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Contest<G: Game> {
    pub(super) spec: MatchSpec<G>,
    /// Never shown. Each battle's seed is a one-way hash of it, so that a replay tells nothing of the next battle.
    pub(super) secret: u64,
    pub(super) players: [Option<Player>; 2],
    pub(super) stage: Stage,
    /// Of the asks that are open. It rises whenever the match moves on.
    pub(super) id: u64,
    /// Sealed until all that are owed are in.
    pub(super) answers: [Option<Answer<G>>; 2],
    /// Those that the players have brought or drafted, or were given.
    pub(super) teams: [Option<Vec<G::Member>>; 2],
    pub(super) draft: Option<Draft<G>>,
    /// The latest battle, until another match begins.
    pub(super) fight: Option<Fight<G>>,
    /// How many the room has begun.
    pub(super) battles: u32,
    /// Before `fight`.
    pub(super) earlier: SeriesScore,
    /// Who lost the match by leaving it.
    pub(super) conceded: Option<Side>,
}

impl<G: FileFormat> Contest<G> {
    pub(crate) fn new(spec: MatchSpec<G>, secret: u64) -> Self {
        Self {
            spec,
            secret,
            players: [None, None],
            stage: Stage::Waiting,
            id: 0,
            answers: [None, None],
            teams: [None, None],
            draft: None,
            fight: None,
            battles: 0,
            earlier: SeriesScore::default(),
            conceded: None,
        }
    }

    /// Whether the match waits for an answer from `side`.
    pub(super) fn owes(&self, side: Side) -> bool {
        let is_asked = match self.stage {
            Stage::Waiting | Stage::Over => false,
            Stage::Teams => self.teams[side].is_none(),
            Stage::Draft => self.draft.as_ref().and_then(Draft::turn) == Some(side),
            Stage::Battle => self.fight.as_ref().is_some_and(|fight| fight.seat(side, 0).forced_pass().is_none()),
            Stage::Lineup | Stage::Between => true,
        };
        is_asked && self.answers[side].is_none()
    }

    pub(super) fn is_fighting(&self) -> bool {
        matches!(self.stage, Stage::Lineup | Stage::Battle)
    }

    pub(super) fn is_under_way(&self) -> bool {
        !matches!(self.stage, Stage::Waiting | Stage::Over)
    }

    pub(super) fn has_left(&self, side: Side) -> bool {
        self.players[side].as_ref().is_some_and(|player| player.has_left)
    }

    pub(super) fn score(&self) -> SeriesScore {
        self.ending().map_or(self.earlier, |ending| self.earlier.plus(ending.outcome()))
    }

    pub(super) fn winner(&self) -> Option<Side> {
        let [a, b] = self.score().wins;
        match (self.conceded, self.ending().map(Ending::outcome)) {
            _ if self.stage != Stage::Over => None,
            (Some(loser), _) => Some(loser.foe()),
            _ if self.spec.best_of_three => match a.cmp(&b) {
                Ordering::Greater => Some(Side::A),
                Ordering::Less => Some(Side::B),
                Ordering::Equal => None,
            },
            (None, Some(Outcome::Win(winner))) => Some(winner),
            (None, _) => None,
        }
    }

    /// The first match, or a rematch.
    pub(super) fn begin(&mut self) {
        self.earlier = if self.spec.best_of_three { SeriesScore::default() } else { self.score() };
        self.fight = None;
        self.conceded = None;
        self.teams.clone_from(&self.spec.matchup.teams);
        match self.spec.teams {
            TeamSource::Dealt => self.begin_battle(),
            TeamSource::Own => self.enter(Stage::Teams),
            TeamSource::Drafted => {
                self.draft = Draft::deal(&self.spec.matchup.pool, self.fresh_seed()).ok();
                self.enter(Stage::Draft);
            }
        }
        self.advance();
    }

    /// Seals the answer of a side that owes one, unless it is illegal.
    pub(super) fn seal(&mut self, side: Side, answer: Answer<G>) -> Result<(), Problem> {
        match (&answer, &self.draft, &self.fight) {
            (Answer::Pick(place), Some(draft), _) if !draft.can_take(*place) => {
                return Err(Problem::new(phrase!("online-taken")));
            }
            (Answer::Choice(decision), _, Some(fight))
                if fight.seat(side, 0).ask_choice(&mut Answerer(decision)).is_err() =>
            {
                let legal = fight.battle.legal(side);
                return Err(Problem::new(phrase!("problem-illegal", found = decision.choice, legal = legal)));
            }
            _ => self.answers[side] = Some(answer),
        }
        Ok(())
    }

    /// Goes on until somebody has to be asked.
    pub(super) fn advance(&mut self) {
        while self.is_under_way() && !Side::BOTH.into_iter().any(|side| self.owes(side)) {
            let answers = std::mem::take(&mut self.answers);
            match self.stage {
                Stage::Draft => self.take_pick(answers),
                Stage::Lineup | Stage::Battle => self.play(answers),
                _ => self.take_teams(answers),
            }
        }
    }

    /// In a battle, whoever is late forfeits it. Otherwise they are answered for.
    pub(super) fn time_out(&mut self) {
        let late = Side::BOTH.map(|side| self.owes(side));
        if self.is_fighting() {
            return self.forfeit(late.map(|is_late| is_late.then_some(FaultKind::TimedOut)));
        }
        for side in Side::BOTH.into_iter().filter(|&side| late[side]) {
            self.answers[side] = match (self.stage, &self.draft) {
                (Stage::Draft, Some(draft)) => draft.free().next().map(Answer::Pick),
                (Stage::Teams, _) => Some(Answer::Team(None)),
                _ => Some(Answer::Ready),
            };
        }
        self.advance();
    }

    pub(super) fn resign(&mut self, side: Side) {
        self.forfeit(side.pair(Some(FaultKind::Resigned), None));
    }

    /// Ends a match that is under way, as a loss for `side`.
    pub(super) fn concede(&mut self, side: Side) {
        if self.is_fighting() {
            self.forfeit(side.pair(Some(FaultKind::Left), None));
        }
        self.conceded = Some(side);
        self.draft = None;
        self.enter(Stage::Over);
    }

    fn ending(&self) -> Option<Ending> {
        self.fight.as_ref()?.ending()
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.id += 1;
        self.answers = [None, None];
    }

    fn fresh_seed(&self) -> u64 {
        hashed(Stream::Battle(self.id).of(self.secret))
    }

    fn take_teams(&mut self, answers: [Option<Answer<G>>; 2]) {
        for (team, answer) in self.teams.iter_mut().zip(answers) {
            if let Some(Answer::Team(brought)) = answer {
                *team = brought;
            }
        }
        self.begin_battle();
    }

    fn take_pick(&mut self, answers: [Option<Answer<G>>; 2]) {
        if let (Some(draft), Some(Answer::Pick(place))) = (&mut self.draft, answers.into_iter().flatten().next()) {
            draft.take(place);
        }
        if self.draft.as_ref().and_then(Draft::turn).is_some() {
            return self.enter(Stage::Draft);
        }
        self.teams = self.draft.take().map(|draft| draft.teams()).unwrap_or_default();
        self.begin_battle();
    }

    fn begin_battle(&mut self) {
        let seed = self.fresh_seed();
        let setup = Matchup { teams: self.teams.clone(), ..self.spec.matchup.clone() }.dealer().deal(seed);
        let name = |side: Side| {
            let given = self.players[side].as_ref().map(|player| player.name.clone());
            given.filter(|name| !name.is_empty()).unwrap_or_else(|| Lang::En.term("side", side.id()))
        };
        let seats = self.players.each_ref().map(|player| match player {
            Some(Player { trainer: Some(_), .. }) => Seat::Person,
            _ => Seat::unnamed_program(),
        });
        let record = Record { seats: Some(seats), ..Record::new(setup, Side::BOTH.map(name), seed) };
        self.earlier = self.score();
        self.fight = Some(Fight::new(record));
        self.battles += 1;
        self.enter(if G::SECRET_LINEUP { Stage::Lineup } else { Stage::Battle });
    }

    fn play(&mut self, answers: [Option<Answer<G>>; 2]) {
        let Some(fight) = &mut self.fight else { return self.enter(Stage::Over) };
        let decision = |side: Side| match &answers[side] {
            Some(Answer::Choice(decision)) => Some(decision.clone()),
            _ => fight.seat(side, 0).forced_pass(),
        };
        if let [Some(Answer::Lineup(a)), Some(Answer::Lineup(b))] = answers {
            fight.line_up([a, b]);
        } else if let [Some(a), Some(b)] = Side::BOTH.map(decision) {
            fight.play([a, b]);
        }
        self.go_on();
    }

    fn forfeit(&mut self, faults: [Option<FaultKind>; 2]) {
        if let Some(fight) = &mut self.fight {
            fight.record.forfeit = Forfeit::of(faults.map(|kind| Some(Fault::new(kind?, ""))));
        }
        self.go_on();
    }

    /// To the next turn, the next battle or the end.
    fn go_on(&mut self) {
        let score = self.score();
        let series_goes_on = self.spec.best_of_three && score.winner().is_none() && score.battles() < LONGEST_SERIES;
        self.enter(match self.ending() {
            None => Stage::Battle,
            // With both away, the timer would play out a series for nobody.
            Some(ending) if series_goes_on && ending != Ending::DoubleForfeit => Stage::Between,
            Some(_) => Stage::Over,
        });
    }
}
