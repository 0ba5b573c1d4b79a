//! Figures in columns.

use unicode_width::UnicodeWidthStr;

use crate::{
    arena::Interval,
    lang::{Lang, t},
};

/// Rows of cells, with the first column flush left and the others flush right.
pub(super) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            let padding = " ".repeat(width - cell.width());
            if column == 0 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn percent(lang: Lang, rate: f64) -> String {
    t!(lang, "cli-percent", figure = lang.decimal(rate * 100.0, 1))
}

/// "47.1% (44.0–50.2)".
pub(super) fn interval(lang: Lang, interval: Interval) -> String {
    let [low, high] = [interval.low, interval.high].map(|rate| lang.decimal(rate * 100.0, 1));
    format!("{} ({low}–{high})", percent(lang, interval.rate))
}
