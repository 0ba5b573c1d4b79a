//! Plays a seat in a room with any bot, through the seat driver.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use super::{Change, Client, Event, Follower, Mirror};
use crate::{
    ai::{Agent, Ai, BuiltinAis, SeatDriver, is_interrupted},
    arena::{BotProtocol, CannotStart, ReadyBot},
    data::{AnyRecord, Problem, read_team},
    lang::phrase,
    online::{Answer, Code, Command, MatchSpec, Stage, TeamSource},
    rules::{Fault, Game, Side, Stream, either},
};

const POLL: Duration = Duration::from_millis(100);
/// Its ticket is kept, so it can still be started again after this.
const LONGEST_OUTAGE: Duration = Duration::from_secs(10 * 60);
/// For the server to confirm that it has left.
const PARTING_TIME: Duration = Duration::from_secs(2);

/// How a bot is to play.
pub(crate) struct BotOptions<'a> {
    /// The built-in AI that it is, if any, which then drafts for itself.
    pub(crate) ai: Option<Ai>,
    /// For its own chance.
    pub(crate) seed: u64,
    /// The file of the team that it brings to a room that asks for one.
    pub(crate) team: Option<&'a Path>,
    /// Whether it stays for as many rematches as its foe wants.
    pub(crate) rematches: bool,
    pub(crate) warn: &'a dyn Fn(Problem),
    pub(crate) on_fault: &'a dyn Fn(&Fault),
}

/// Returns once the match is over, or the program is interrupted.
pub(crate) fn play_as_bot(mut client: Client, bot: ReadyBot, options: &BotOptions) -> Result<(), Problem> {
    let mut online_at = Instant::now();
    while client.spec.is_none() {
        if let Some(Event::Warning(problem)) = poll(&mut client, &mut online_at)? {
            (options.warn)(problem);
        }
    }
    let Some(spec) = client.spec.clone() else { return Ok(()) };
    either!(spec, spec => BotPlayer::new(client, &spec, bot, options)?.run())
}

fn poll(client: &mut Client, online_at: &mut Instant) -> Result<Option<Event>, Problem> {
    if client.trouble.is_none() {
        *online_at = Instant::now();
    }
    let event = client.poll(POLL);
    match (&client.failure, &client.trouble) {
        _ if is_interrupted() => Err(Problem::new(phrase!("join-interrupted", link = client.link))),
        (Some(failure), _) => Err(failure.problem.clone()),
        (_, Some(trouble)) if online_at.elapsed() > LONGEST_OUTAGE => Err(trouble.clone()),
        _ => Ok(event),
    }
}

struct BotPlayer<'a, G: Game> {
    client: Client,
    options: &'a BotOptions<'a>,
    rules: G::Rules,
    follower: Follower<G>,
    agent: Box<dyn Agent<G>>,
    /// Of the battle under way, which it must then resign.
    has_failed: bool,
    /// The stage in which it has given a command on this connection.
    commanded: Option<Stage>,
}

impl<'a, G: BuiltinAis + BotProtocol> BotPlayer<'a, G> {
    fn new(mut client: Client, spec: &MatchSpec<G>, bot: ReadyBot, options: &'a BotOptions) -> Result<Self, Problem> {
        let agent = bot.agent().map_err(|CannotStart(problem)| {
            part(&mut client);
            problem
        })?;
        if options.team.is_some() && spec.teams != TeamSource::Own {
            (options.warn)(Problem::new(phrase!("join-team-unused")));
        }
        let rules = spec.matchup.rules;
        Ok(Self { client, options, rules, follower: Follower::new(rules), agent, has_failed: false, commanded: None })
    }

    fn run(mut self) -> Result<(), Problem> {
        let mut online_at = Instant::now();
        while !self.is_done() {
            match poll(&mut self.client, &mut online_at)? {
                Some(Event::Story(story)) => {
                    let change = self.follower.follow(&story)?;
                    self.inform(change);
                }
                Some(Event::Replay(record)) => self.finish(&record),
                Some(Event::Refused(refusal)) if refusal.code == Code::IllegalChoice => return Err(refusal.problem()),
                Some(Event::Warning(problem)) => (self.options.warn)(problem),
                _ => {}
            }
            self.act()?;
        }
        part(&mut self.client);
        Ok(())
    }

    fn is_done(&self) -> bool {
        let Some(status) = self.client.status().filter(|status| status.stage == Stage::Over) else { return false };
        let foe_stays = |side: Side| status.is(side.foe(), |foe| foe.here && !foe.left);
        !(self.options.rematches && self.client.side.is_some_and(foe_stays))
    }

    /// Tells the agent all that it would have seen.
    fn inform(&mut self, change: Change) {
        let (Some(side), Some(battle)) = (self.client.side, &self.follower.battle) else { return };
        let seed = self.options.seed;
        let first = match change {
            Change::Draft => return,
            Change::Progress { rows, .. } => rows,
            Change::NewBattle => {
                let start = G::start(&battle.setup);
                self.has_failed = false;
                // A bot that can't be greeted fails its first ask too.
                _ = SeatDriver { state: &start, rows: 0, ..seat(battle, side, seed) }.greet(&mut *self.agent);
                0
            }
        };
        for (step, rows) in battle.steps(first).iter().zip(first as u32..) {
            SeatDriver { state: &step.before, rows, ..seat(battle, side, seed) }
                .observe(&mut *self.agent, step.choices);
        }
    }

    fn finish(&mut self, record: &AnyRecord) {
        let ending = either!(record, record => record.ending());
        if let (Some(side), Some(battle), Some(ending)) = (self.client.side, &self.follower.battle, ending) {
            seat(battle, side, self.options.seed).finish(&mut *self.agent, ending.outcome());
        }
    }

    fn act(&mut self) -> Result<(), Problem> {
        let (Some(side), Some(stage)) = (self.client.side, self.client.status().map(|status| status.stage)) else {
            return Ok(());
        };
        self.commanded.take_if(|earlier| *earlier != stage || !self.client.is_in());
        match self.client.owes() {
            Some(Stage::Lineup | Stage::Battle) if self.has_failed => self.command_once(stage, Command::Resign),
            Some(stage) => match self.answer(stage, side)? {
                Some(Ok(answer)) => self.client.answer(&answer)?,
                // The bot was killed, and is not to blame.
                Some(Err(_)) if is_interrupted() => {}
                Some(Err(fault)) => {
                    (self.options.on_fault)(&fault);
                    self.has_failed = true;
                }
                None => return Err(Problem::new(phrase!("online-out-of-step"))),
            },
            None if stage == Stage::Over && self.options.rematches => self.command_once(stage, Command::Rematch),
            None => {}
        }
        Ok(())
    }

    fn command_once(&mut self, stage: Stage, command: Command) {
        if self.client.is_in() && self.commanded.replace(stage).is_none() {
            self.client.command(command);
        }
    }

    /// `None` if it hasn't been told what the ask is about.
    fn answer(&mut self, stage: Stage, side: Side) -> Result<Option<Result<Answer<G>, Fault>>, Problem> {
        let BotOptions { ai, seed, team, .. } = *self.options;
        let fits =
            |battle: &&Mirror<G>| G::ending(&battle.state).is_none() && battle.lining_up == (stage == Stage::Lineup);
        let seat = self.follower.battle.as_ref().filter(fits).map(|battle| seat(battle, side, seed));
        Ok(match stage {
            Stage::Teams => {
                let team = team.map(|file| read_team::<G>(file, &G::builtin_pool())).transpose()?;
                Some(Ok(Answer::Team(team.map(|team| team.members))))
            }
            Stage::Draft => self.follower.draft.as_ref().and_then(|draft| {
                let seed = Stream::Battle(draft.picks().len() as u64).of(seed);
                draft.ai_pick(ai, &self.rules, seed).map(|place| Ok(Answer::Pick(place)))
            }),
            Stage::Lineup => seat.map(|seat| seat.ask_lineup(&mut *self.agent).map(Answer::Lineup)),
            Stage::Battle => seat.map(|seat| seat.ask_choice(&mut *self.agent).map(Answer::Choice)),
            Stage::Waiting | Stage::Between | Stage::Over => Some(Ok(Answer::Ready)),
        })
    }
}

fn seat<G: Game>(battle: &Mirror<G>, side: Side, seed: u64) -> SeatDriver<'_, G> {
    let seed = Stream::Battle(battle.number.into()).of(seed);
    SeatDriver { setup: &battle.setup, state: &battle.state, side, seed, rows: battle.rows() as u32 }
}

/// Leaves, and waits a moment for that to arrive, since the program is about to end.
fn part(client: &mut Client) {
    client.leave();
    let began = Instant::now();
    let is_seated = |client: &Client| {
        client.side.is_some_and(|side| client.status().is_none_or(|status| status.is(side, |player| !player.left)))
    };
    while client.is_in() && is_seated(client) && began.elapsed() < PARTING_TIME {
        client.poll(POLL);
    }
}
