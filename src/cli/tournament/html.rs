//! A tournament's report: one page that needs no other file and runs no script. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::report::Report;
use crate::{
    arena::WinLoss,
    lang::{Lang, t},
    text,
};

const STYLE: &str = include_str!("report.css");

pub(super) fn page(report: &Report, lang: Lang) -> String {
    let title = t!(lang, "report-title");
    let played = report.standings.battles();
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { (title) }
                p.note { (t!(lang, "report-terms", rules = &report.rules, battles = played, seed = report.seed.to_string())) }
                @if !report.is_complete() {
                    p.warning { (t!(lang, "report-unfinished", played = played, planned = report.planned)) }
                }
                (ratings(report, lang))
                (cross_table(report, lang))
                (faults(report, lang))
            }
        }
    };
    page.into_string()
}

fn ratings(report: &Report, lang: Lang) -> Markup {
    let ends = report.ranking.iter().flat_map(|(_, rating)| [rating.elo - rating.error, rating.elo + rating.error]);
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
            tbody { @for (rank, &(bot, rating)) in (1..).zip(&report.ranking) { tr {
                td.rank { (rank) }
                th scope="row" { bdi { (report.names[bot]) } }
                td.chart { div {
                    @let [from, to] = [rating.elo - rating.error, rating.elo + rating.error].map(across);
                    span.bar style={ "left:" (format!("{from:.1}")) "%;width:" (format!("{:.1}", to - from)) "%" } {}
                    span.dot style={ "left:" (format!("{:.1}", across(rating.elo))) "%" } {}
                } }
                @for figure in report.figures(bot, rating, lang) { td { (figure) } }
                td { @match report.standings.faults[bot].total() {
                    0 => "0",
                    forfeits => a href={ "#faults-" (rank) } { (forfeits) },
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
                @for (rank, &(bot, _)) in (1..).zip(&report.ranking) { th scope="col" title=(report.names[bot]) { (rank) } }
            } }
            tbody { @for (rank, &(bot, _)) in (1..).zip(&report.ranking) { tr {
                td.rank { (rank) }
                th scope="row" { bdi { (report.names[bot]) } }
                @for &(foe, _) in &report.ranking { (cross_cell(report.standings.cross[bot][foe], &report.names[foe], lang)) }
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
    let ranked =
        (1..).zip(&report.ranking).map(|(rank, &(bot, _))| (rank, &report.names[bot], &report.standings.faults[bot]));
    let faulty: Vec<_> = ranked.filter(|(.., faults)| faults.total() > 0).collect();
    html! {
        h2 { (t!(lang, "report-faults")) }
        @if faulty.is_empty() { p.note { (t!(lang, "report-no-faults")) } }
        dl { @for (rank, name, faults) in faulty {
            dt id={ "faults-" (rank) } { bdi { (name) } }
            @for (fault, times) in faults.iter() { dd { b { (times) "× " } (text::fault(lang, fault)) } }
        } }
        @if !report.absent.is_empty() {
            h2 { (t!(lang, "report-absent")) }
            dl { @for (name, why) in &report.absent {
                dt { bdi { (name) } }
                dd { (why) }
            } }
        }
    }
}
