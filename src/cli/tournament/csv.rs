//! A tournament's results for a spreadsheet. The headings and figures are the same in every language.

use std::error::Error;

use csv::{Terminator, WriterBuilder};

use super::report::Report;
use crate::{
    arena::{Ranked, Schedule},
    cli::runs::rounded,
    data::Played,
    rules::Side,
};

/// Without it, Excel takes the file for the local code page and garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const WELL_FORMED: &str = "rows of text, each as long as the headings, can be written to memory";

pub(super) fn standings(report: &Report) -> String {
    let played = report.ranking.iter().map(|&Ranked { bot, rank, rating }| {
        let overall = report.standings.overall(bot);
        let forfeits = report.standings.faults[bot].total();
        let figures = [rounded(rating.elo, 1), rounded(rating.error, 1), rounded(overall.share(), 4)];
        let counts = [overall.wins, overall.draws, overall.losses, forfeits];
        let cells = [rank.to_string(), text(report.name(bot))].into_iter();
        cells
            .chain(figures.map(|n| n.to_string()))
            .chain(counts.map(|n| n.to_string()))
            .chain([String::new()])
            .collect()
    });
    let absent = report.field.absent().map(|(member, why)| {
        ["", &text(member.name()), "", "", "0", "0", "0", "0", "0", &text(why)].map(str::to_owned).into()
    });
    file("rank,name,elo,error,score,wins,draws,losses,forfeits,absent", played.chain(absent)).expect(WELL_FORMED)
}

pub(super) fn battles(results: &[Played], schedule: &Schedule, report: &Report) -> String {
    let names: Vec<_> = report.players.iter().map(|member| text(member.name())).collect();
    let rows = results.iter().map(|played| {
        let mut cells =
            vec![(schedule.number(played.deal, played.seats) + 1).to_string(), (played.deal + 1).to_string()];
        cells.extend(played.seats.map(|place| names[place].clone()));
        cells.push(if played.is_double_forfeit() { "double-forfeit" } else { played.outcome.id() }.to_owned());
        cells.push(played.turns.to_string());
        for side in Side::BOTH {
            let fault = played.fault_of(side);
            cells
                .extend(fault.map_or_else(Default::default, |fault| [fault.kind.id().to_owned(), text(&fault.detail)]));
        }
        cells
    });
    file("battle,deal,a,b,result,turns,a-fault,a-detail,b-fault,b-detail", rows).expect(WELL_FORMED)
}

fn file(headings: &str, rows: impl Iterator<Item = Vec<String>>) -> Result<String, Box<dyn Error>> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings.split(','))?;
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A cell that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn text(words: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    words.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
