//! A room's file.

use serde_json::{Value, json};

use super::{
    contest::{Contest, Player},
    fight::Fight,
};
use crate::{
    data::{FileFormat, Format, Node, Parsed, Record, Stored, read_members, team_json},
    lang::phrase,
    online::protocol::{Answer, AnyMatchSpec, MatchSpec, Stage, draft_json, read_draft, read_score},
    rules::{ByGame, Classic, FreeFight, Side, either},
};

pub(crate) type AnyContest = ByGame<Contest<FreeFight>, Contest<Classic>>;

impl Stored for AnyContest {
    const FORMAT: Format = Format::Room;

    fn read_fields(file: Node) -> Parsed<Self> {
        match AnyMatchSpec::read_spec(file.get("match")?)? {
            ByGame::FreeFight(spec) => read(file, spec).map(Self::FreeFight),
            ByGame::Classic(spec) => read(file, spec).map(Self::Classic),
        }
    }

    fn write_fields(&self, file: &mut Value) {
        either!(self, contest => contest.write_fields(file));
    }
}

impl<G: FileFormat> Stored for Contest<G> {
    const FORMAT: Format = Format::Room;

    fn read_fields(file: Node) -> Parsed<Self> {
        read(file, MatchSpec::read(file.get("match")?)?)
    }

    fn write_fields(&self, file: &mut Value) {
        file["match"] = self.spec.to_json();
        file["secret"] = self.secret.into();
        file["players"] = self.players.each_ref().map(|player| player.as_ref().map(player_json)).into();
        file["stage"] = json!(self.stage);
        file["id"] = self.id.into();
        file["answers"] = self.answers.each_ref().map(|answer| Some(answer.as_ref()?.to_json(self.id))).into();
        file["teams"] = self.teams.each_ref().map(|team| team.as_ref().map(team_json::<G>)).into();
        file["draft"] = self.draft.as_ref().map(draft_json).into();
        file["battles"] = self.battles.into();
        file["score"] = json!(self.earlier);
        file["conceded"] = self.conceded.map(Side::id).into();
        file["replay"] = self.fight.as_ref().map(|fight| fight.record.to_value()).into();
    }
}

fn player_json(player: &Player) -> Value {
    json!({
        "name": player.name,
        "trainer": player.trainer,
        "token-sha256": player.token_digest,
        "wants-timer": player.wants_timer,
        "left": player.has_left,
    })
}

fn read_player(player: Node) -> Parsed<Player> {
    Ok(Player {
        name: player.get("name")?.label()?,
        trainer: player.get("trainer")?.unless_null(Node::label)?,
        token_digest: player.get("token-sha256")?.name()?,
        wants_timer: player.get("wants-timer")?.flag()?,
        has_left: player.get("left")?.flag()?,
    })
}

fn read<G: FileFormat>(file: Node, spec: MatchSpec<G>) -> Parsed<Contest<G>> {
    let damaged = |node: Node| node.problem(phrase!("online-damaged-room"));
    let stage = file.get("stage")?;
    let read_team = |team: Node| team.unless_null(|team| read_members::<G>(team, &[], G::SMALLEST_TEAM));
    let mut contest = Contest {
        secret: file.get("secret")?.whole(0..=u64::MAX)?,
        players: file.get("players")?.pair(|player| player.unless_null(read_player))?,
        stage: stage.deserialize().map_err(|_| damaged(stage))?,
        id: file.get("id")?.whole(0..=u64::MAX / 2)?,
        answers: [None, None],
        teams: file.get("teams")?.pair(read_team)?,
        draft: file.get("draft")?.unless_null(read_draft)?,
        fight: file.get("replay")?.unless_null(Record::read)?.map(Fight::new),
        battles: file.get("battles")?.whole(0..=u32::MAX / 2)?,
        earlier: read_score(file.get("score")?)?,
        conceded: file.get("conceded")?.unless_null(|side| side.one_of(&Side::BOTH, Side::id))?,
        spec,
    };
    if !fits_stage(&contest) {
        return Err(damaged(stage));
    }
    let answers = file.get("answers")?.pair(Ok)?;
    for side in Side::BOTH.into_iter().filter(|&side| !answers[side].is_null()) {
        if !contest.owes(side) {
            return Err(damaged(answers[side]));
        }
        let answer = Answer::read(answers[side], contest.stage, &[])?;
        contest.seal(side, answer).map_err(|problem| answers[side].locate(problem))?;
    }
    contest.advance();
    Ok(contest)
}

/// Whether it has what its stage needs, and nothing that it can't have.
fn fits_stage<G: FileFormat>(contest: &Contest<G>) -> bool {
    let Contest { stage, players, draft, fight, .. } = contest;
    let is_ended = fight.as_ref().map(|fight| fight.ending().is_some());
    let fight_fits = match stage {
        Stage::Waiting | Stage::Teams | Stage::Draft => fight.is_none(),
        Stage::Lineup => {
            G::SECRET_LINEUP && is_ended == Some(false) && fight.iter().all(|fight| fight.turns.is_empty())
        }
        Stage::Battle => is_ended == Some(false),
        Stage::Between => is_ended == Some(true),
        Stage::Over => is_ended != Some(false),
    };
    let is_seated = players[Side::A].is_some() && (players[Side::B].is_some() || *stage == Stage::Waiting);
    fight_fits && is_seated && draft.is_some() == (*stage == Stage::Draft)
}
