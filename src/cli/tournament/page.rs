//! The frame of a page that needs no other file and runs no script. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::report::Report;
use crate::lang::{Lang, t};

const STYLE: &str = include_str!("report.css");

pub(super) fn page(title: &str, body: &Markup, lang: Lang) -> String {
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
                h1 { bdi { (title) } }
                (body)
            }
        }
    };
    page.into_string()
}

pub(super) fn unfinished(report: &Report, lang: Lang) -> Markup {
    html! { @if !report.is_complete() {
        p.warning { (t!(lang, "report-unfinished", played = report.standings.battles(), planned = report.planned)) }
    } }
}
