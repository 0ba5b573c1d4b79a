//! The teacher's report.

use maud::{Markup, html};

use super::{field::Member, page, report::Report};
use crate::{
    arena::{Ranked, WinLoss},
    lang::{Lang, t},
    text,
};

pub(super) fn page(report: &Report, lang: Lang) -> String {
    let played = report.standings.battles();
    let flags = report.flags(lang);
    let body = html! {
        p.note { (t!(lang, "report-terms", rules = &report.rules, battles = played, seed = report.seed.to_string())) }
        @if let Some(id) = report.ran.id() {
            p.warning[report.ran.unconfined].note[!report.ran.unconfined] { (lang.term("report-ran", id)) }
        }
        (page::unfinished(report, lang))
        (ratings(report, lang))
        (absent(report, lang))
        @if !flags.is_empty() {
            h2 { (t!(lang, "report-flags")) }
            ul { @for flag in flags { li { (flag) } } }
        }
        (faults(report, lang))
        (cross_table(report, lang))
    };
    page::page(&t!(lang, "report-title"), &body, lang)
}

/// A name, which leads to its feedback if it has any.
fn name(member: &Member) -> Markup {
    html! { @match member.folder.as_ref().filter(|_| member.gets_feedback()) {
        Some(folder) => a href=(folder.page_link()) { bdi { (member.name()) } },
        None => bdi { (member.name()) },
    } }
}

fn ratings(report: &Report, lang: Lang) -> Markup {
    let ends =
        report.ranking.iter().flat_map(|Ranked { rating, .. }| [rating.elo - rating.error, rating.elo + rating.error]);
    let (low, high) = ends.fold((-1.0_f64, 1.0_f64), |(low, high), end| (low.min(end), high.max(end)));
    let across = |elo: f64| 100.0 * (elo - low) / (high - low);
    html! {
        h2 { (t!(lang, "report-ratings")) }
        p.note { (t!(lang, "report-ratings-key")) }
        div.wide { table.ratings {
            thead { tr {
                td {} td {} td.chart {}
                @for key in Report::HEADINGS { th scope="col" { (t!(lang, key)) } }
                th scope="col" { (t!(lang, "report-forfeits")) }
            } }
            tbody { @for &ranked in &report.ranking { tr {
                @let Ranked { bot, rank, rating } = ranked;
                td.rank { (rank) }
                th scope="row" { (name(report.players[bot])) }
                td.chart { div {
                    @let [from, to] = [rating.elo - rating.error, rating.elo + rating.error].map(across);
                    span.bar style={ "left:" (format!("{from:.1}")) "%;width:" (format!("{:.1}", to - from)) "%" } {}
                    span.dot style={ "left:" (format!("{:.1}", across(rating.elo))) "%" } {}
                } }
                @for figure in report.figures(ranked, lang) { td { (figure) } }
                td { @match report.standings.faults[bot].total() {
                    0 => "0",
                    forfeits => a href={ "#faults-" (bot) } { (forfeits) },
                } }
            } } }
        } }
    }
}

fn cross_table(report: &Report, lang: Lang) -> Markup {
    html! {
        h2 { (t!(lang, "report-cross")) }
        p.note { (t!(lang, "report-cross-key")) }
        div.wide { table.cross {
            thead { tr {
                td {} td {}
                @for foe in &report.ranking { th scope="col" { bdi { (report.name(foe.bot)) } } }
            } }
            tbody { @for &Ranked { bot, rank, .. } in &report.ranking { tr {
                td.rank { (rank) }
                th scope="row" { bdi { (report.name(bot)) } }
                @for foe in &report.ranking { (cross_cell(report.standings.cross[bot][foe.bot], report.name(foe.bot), lang)) }
            } } }
        } }
    }
}

fn cross_cell(score: WinLoss, foe: &str, lang: Lang) -> Markup {
    if score.battles() == 0 {
        return html! { td.note { "·" } };
    }
    let WinLoss { wins, draws, losses } = score;
    let colour = if score.share() >= 0.5 { "ahead" } else { "behind" };
    let shade = format!("background:rgb(var(--{colour})/{:.2})", 1.2 * (score.share() - 0.5).abs());
    let detail = t!(lang, "report-against", foe = foe, wins = wins, draws = draws, losses = losses);
    html! { td style=(shade) title=(detail) { (lang.decimal(100.0 * score.share(), 0)) } }
}

fn faults(report: &Report, lang: Lang) -> Markup {
    let all = report.ranking.iter().map(|ranked| (ranked.bot, &report.standings.faults[ranked.bot]));
    let faulty: Vec<_> = all.filter(|(_, faults)| faults.total() > 0).collect();
    html! {
        h2 { (t!(lang, "report-faults")) }
        @if faulty.is_empty() { p.note { (t!(lang, "report-no-faults")) } }
        dl { @for (bot, faults) in faulty {
            dt id={ "faults-" (bot) } { (name(report.players[bot])) }
            @for (fault, times) in faults.iter() { dd { b { (times) "× " } (text::fault(lang, fault)) } }
        } }
    }
}

fn absent(report: &Report, lang: Lang) -> Markup {
    html! { @if report.field.absent().next().is_some() {
        h2 { (t!(lang, "report-absent")) }
        dl { @for (member, why) in report.field.absent() {
            dt { (name(member)) }
            dd { (why) }
        } }
    } }
}
