//! A student's own page. It names no classmate, and leaves out the seed, with which a mended entry could cheat.

use maud::{Markup, html};

use super::{
    field::Member,
    page,
    report::{Report, share},
};
use crate::{
    ai::is_interrupted,
    arena::{Ranked, WinLoss, folder::EntrantFolder, map_on_threads},
    cli::{
        console::Progress,
        review::{costliest::weaknesses, remarks::Replay},
    },
    data::Problem,
    lang::{Lang, phrase, t},
    rules::{Fault, FaultKind},
    text,
};

/// The coach searches every turn, so it takes lost battles only until it has seen this many turns.
const TURNS_REVIEWED: usize = 50;
const MOST_MISTAKES: usize = 5;

pub(super) fn write_all(report: &Report, threads: usize, lang: Lang) -> Result<(), Problem> {
    let ranked = report.ranking.iter().map(|&ranked| (report.players[ranked.bot], Some(ranked)));
    let mut all: Vec<_> = ranked.chain(report.field.absent().map(|(member, _)| (member, None))).collect();
    all.retain(|(member, _)| member.gets_feedback());
    if is_interrupted() {
        // The user wants to stop now, and an earlier run's pages no longer hold.
        all.iter().flat_map(|(member, _)| &member.folder).for_each(|folder| folder.remove_page());
        return Ok(());
    }
    let progress = Progress::new(all.len() as u64);
    let written = map_on_threads(&all, threads, |&(member, ranked)| {
        let Some(folder) = &member.folder else { return Ok(()) };
        let page = Feedback { report, member, folder, lang }.page(ranked);
        progress.advance(1);
        // An interruption cuts the coach's searches short.
        if is_interrupted() { Ok(()) } else { folder.write_page(&page) }
    });
    progress.finish();
    if is_interrupted() {
        return Err(Problem::new(phrase!("feedback-interrupted")));
    }
    written.into_iter().collect()
}

struct Feedback<'a> {
    report: &'a Report<'a>,
    member: &'a Member,
    folder: &'a EntrantFolder,
    lang: Lang,
}

impl Feedback<'_> {
    fn page(&self, ranked: Option<Ranked>) -> String {
        let lang = self.lang;
        let found = self.member.submission.as_ref().and_then(|submission| submission.program.as_ref().ok());
        let body = html! {
            p.note { (t!(lang, "feedback-terms", rules = &self.report.rules)) }
            @if let Some(found) = found { p.note { (t!(lang, "feedback-command")) " " code { (found) } } }
            @if let Some(ranked) = ranked {
                (self.results(ranked))
                (self.faults(ranked.bot))
                (self.mistakes())
            } @else {
                h2 { (t!(lang, "feedback-absent")) }
                p.warning { (self.member.entrant.absent.as_deref().unwrap_or_default()) }
                @if let Some(fault) = &self.member.trial_fault { (self.log_lines(fault)) }
            }
        };
        page::page(self.member.name(), &body, lang)
    }

    fn results(&self, Ranked { bot, rank, .. }: Ranked) -> Markup {
        let Self { report, lang, .. } = *self;
        let is_shared = report.ranking.iter().any(|other| other.rank == rank && other.bot != bot);
        let rank = match is_shared {
            true => t!(lang, "feedback-shared-rank", rank = rank, bots = report.players.len()),
            false => t!(lang, "feedback-rank", rank = rank, bots = report.players.len()),
        };
        let foes =
            || report.players.iter().zip(&report.standings.cross[bot]).enumerate().filter(|&(foe, _)| foe != bot);
        let yardsticks = foes().filter(|(_, (foe, _))| !foe.is_entry());
        let mut rows: Vec<_> = yardsticks.map(|(_, (foe, &score))| (foe.name().to_owned(), score)).collect();
        let class: WinLoss = foes().filter(|(_, (foe, _))| foe.is_entry()).map(|(_, (_, &score))| score).sum();
        rows.extend((class.battles() > 0).then(|| (t!(lang, "feedback-class"), class)));
        html! {
            (page::unfinished(report, lang))
            p.headline { (rank) " · " (t!(lang, "feedback-score", score = share(report.standings.overall(bot), lang))) }
            p.note { (t!(lang, "feedback-score-key")) }
            div.wide { table.ratings {
                thead { tr {
                    th.left scope="col" { (t!(lang, "cli-against")) }
                    td.chart {}
                    @for key in ["cli-score", "cli-wins", "cli-draws", "cli-losses"] { th scope="col" { (t!(lang, key)) } }
                } }
                tbody { @for (foe, score) in rows { tr {
                    th scope="row" { bdi { (foe) } }
                    td.chart { div.track { span.bar style={ "left:0;width:" (format!("{:.1}", 100.0 * score.share())) "%" } {} } }
                    td { (share(score, lang)) }
                    td { (score.wins) } td { (score.draws) } td { (score.losses) }
                } } }
            } }
        }
    }

    fn faults(&self, bot: usize) -> Markup {
        let lang = self.lang;
        let faults = &self.report.standings.faults[bot];
        html! {
            h2 { (t!(lang, "report-faults")) }
            @if faults.total() == 0 { p.note { (t!(lang, "feedback-no-faults")) } }
            @for (fault, times) in faults.iter() {
                p { (t!(lang, "feedback-fault", times = times, fault = text::fault(lang, fault))) }
                @if fault.kind == FaultKind::Dropped { p.note { (t!(lang, "feedback-dropped")) } }
                (self.log_lines(fault))
            }
        }
    }

    fn log_lines(&self, fault: &Fault) -> Markup {
        html! { @if let Some(lines) = self.folder.last_lines(fault.kind) {
            p.note { (t!(self.lang, "feedback-log-lines")) }
            pre { (lines) }
        } }
    }

    fn mistakes(&self) -> Markup {
        let lang = self.lang;
        let mut reviews = Vec::new();
        let mut turns = 0;
        for (path, name) in self.folder.replays() {
            if let Some(replay) = Replay::read(&path).ok().filter(|replay| replay.rows() > 0) {
                turns += replay.rows();
                reviews.push(replay.called(name).remarks(Some(self.member.name()), lang));
            }
            if turns >= TURNS_REVIEWED {
                break;
            }
        }
        let weaknesses = weaknesses(&reviews);
        html! { @if !reviews.is_empty() {
            h2 { (t!(lang, "review-costliest")) }
            p.note { (t!(lang, "feedback-reviewed", count = reviews.len())) " " code { "freefight review lost" } }
            @if weaknesses.is_empty() { p { (t!(lang, "review-no-mistakes")) } }
            dl { @for weakness in weaknesses.iter().take(MOST_MISTAKES) {
                @let worst = weakness.worst;
                @let points = lang.decimal(100.0 * weakness.cost, 0);
                dt.sentence { (lang.term("mistake", worst.kind)) }
                dd { (t!(lang, "feedback-cost", times = weakness.times, points = points)) }
                dd { (worst.text) " " span.note { (t!(lang, "review-where", file = weakness.worst_file, turn = worst.turn)) } }
            } }
        } }
    }
}
