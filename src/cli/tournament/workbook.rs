//! The standings as a workbook. Its cells say whether they are numbers or text, so no locale misreads them, and no
//! name becomes a formula.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::report::Report;
use crate::{
    arena::Ranked,
    data::Problem,
    lang::{Lang, phrase, t},
};

/// The column of the overall score.
const SCORE: u16 = 4;
/// Well within what a cell holds.
const LONGEST_NOTE: usize = 2000;

pub(super) fn standings(report: &Report, lang: Lang) -> Result<Vec<u8>, Problem> {
    let write = || {
        let mut workbook = Workbook::new();
        ratings(workbook.add_worksheet().set_name(t!(lang, "report-ratings"))?, report, lang)?;
        cross_table(workbook.add_worksheet().set_name(t!(lang, "report-cross"))?, report, lang)?;
        workbook.save_to_buffer()
    };
    write().map_err(|error| Problem::new(phrase!("problem-system", error = error)))
}

fn ratings(sheet: &mut Worksheet, report: &Report, lang: Lang) -> Result<(), XlsxError> {
    let whole = Format::new().set_num_format("0");
    let percent = Format::new().set_num_format("0.0%");
    let yardsticks: Vec<_> = (0..report.players.len()).filter(|&bot| !report.players[bot].is_entry()).collect();
    let keys = ["report-rank", "report-name"].into_iter().chain(Report::HEADINGS).chain(["report-forfeits"]);
    let against = yardsticks.iter().map(|&bot| t!(lang, "compare-score-against", name = report.name(bot)));
    let headings: Vec<_> = keys.map(|key| t!(lang, key)).chain(against).chain([t!(lang, "report-notes")]).collect();
    let notes = headings.len() as u16 - 1;
    sheet.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;

    let mut rows = 1..;
    for (&Ranked { bot, rank, rating }, row) in report.ranking.iter().zip(&mut rows) {
        let overall = report.standings.overall(bot);
        let counts = [overall.wins, overall.draws, overall.losses, report.standings.faults[bot].total()];
        let mut cells =
            vec![Some((rating.elo, &whole)), Some((rating.error, &whole)), Some((overall.share(), &percent))];
        cells.extend(counts.map(|count| Some((count as f64, &whole))));
        cells.extend(
            yardsticks.iter().map(|&foe| (foe != bot).then(|| (report.standings.cross[bot][foe].share(), &percent))),
        );
        sheet.write_number(row, 0, rank as f64)?.write_string(row, 1, report.name(bot))?;
        for (column, cell) in (2..).zip(cells) {
            if let Some((number, format)) = cell {
                sheet.write_number_with_format(row, column, number, format)?;
            }
        }
        sheet.write_string(row, notes, cell_text(&report.flags_of(report.name(bot), lang)))?;
    }
    for ((member, why), row) in report.field.absent().zip(rows) {
        let why = cell_text(&[vec![why.to_owned()], report.flags_of(member.name(), lang)].concat());
        sheet.write_string(row, 1, member.name())?.write_number_with_format(row, SCORE, 0, &percent)?;
        sheet.write_string(row, notes, why)?;
    }
    sheet.set_freeze_panes(1, 2)?.autofit();
    Ok(())
}

fn cross_table(sheet: &mut Worksheet, report: &Report, lang: Lang) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    let percent = Format::new().set_num_format("0%");
    sheet.write_string_with_format(0, 0, t!(lang, "cli-against"), &bold)?;
    for (place, own) in (1..).zip(&report.ranking) {
        sheet.write_string_with_format(0, place, report.name(own.bot), &bold)?;
        sheet.write_string_with_format(place.into(), 0, report.name(own.bot), &bold)?;
        for (column, foe) in (1..).zip(&report.ranking) {
            let score = report.standings.cross[own.bot][foe.bot];
            if score.battles() > 0 {
                sheet.write_number_with_format(place.into(), column, score.share(), &percent)?;
            }
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(())
}

fn cell_text(sentences: &[String]) -> String {
    sentences.join(" ").chars().take(LONGEST_NOTE).collect()
}
