//! Codes, and the daily run.

use std::collections::BTreeSet;

use super::*;
use crate::career::code::BadCode;

#[test]
fn a_code_reads_back_however_it_is_typed_or_pasted() {
    let code = Code::new(Tier::LAST, Feats(1), 0x0210_8421);
    assert_eq!(code.to_string(), "5000-1111-111E");
    for typed in [
        " 5ooo 1iL1-111e\n",
        "5000\u{2013}1111\u{2014}111E",
        "5000\u{2011}1111\u{2212}111E",
        "Jab 5000-1111-111E · Tier 5",
    ] {
        assert_eq!(Code::parse(typed), Ok(code), "{typed}");
    }
    for wrong in ["", "5000", "5000-1111-111U", "5000-1111-111E8", "5é00-1111-111E"] {
        assert_eq!(Code::parse(wrong), Err(BadCode::Malformed), "{wrong}");
    }
    assert_eq!(Code::parse("2c-7k3m9q"), Err(BadCode::Old));
}

#[test]
fn any_one_wrong_digit_is_caught() {
    let written = code(77).to_string();
    for (place, right) in written.char_indices().filter(|&(_, letter)| letter != '-') {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&wrong| wrong != right) {
            let typed = format!("{}{wrong}{}", &written[..place], &written[place + 1..]);
            assert_eq!(Code::parse(&typed), Err(BadCode::Mistyped), "{typed}");
        }
    }
}

#[test]
fn each_day_has_a_date_and_a_run_of_its_own() {
    let dates = [0, 11_016, 20_812, 47_541].map(|day| Day(day).to_string());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]);
    let codes: BTreeSet<_> = (20_000..21_000).map(|day| Code::daily(Day(day)).to_string()).collect();
    assert_eq!(codes.len(), 1000);
}
