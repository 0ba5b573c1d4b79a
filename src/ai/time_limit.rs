//! A time for thinking, as people write it.

use std::time::Duration;

const SHORTEST: Duration = Duration::from_millis(1);
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// A time such as `500ms` or `1.5s`, from a millisecond to a day. It is rounded to whole milliseconds.
pub(crate) fn parse_time_limit(text: &str) -> Option<Duration> {
    let in_unit = |unit, millis: f64| Some(text.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * millis);
    let millis = in_unit("ms", 1.0).or_else(|| in_unit("s", 1000.0))?;
    Some(Duration::from_millis(millis.round() as u64)).filter(|time| (SHORTEST..=LONGEST).contains(time))
}
