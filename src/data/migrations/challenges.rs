//! The first release's challenges, which its badges, saves and replays name.

/// Each with today's challenge that has the same lesson.
const REPLACED: [(&str, &str); 6] = [
    ("lorelei", "harmless-move"),
    ("blaine", "wasted-kits"),
    ("joserra", "first-strike"),
    ("jorge", "expected-switch"),
    ("miku", "replacement"),
    ("sans", "final"),
];

/// The id of the challenge that has taken the place of `id`, if one has.
pub(in crate::data) fn replacement_challenge(id: &str) -> Option<&'static str> {
    REPLACED.into_iter().find(|&(earlier, _)| earlier == id).map(|(_, current)| current)
}

pub(in crate::data) fn current_badge(badge: String) -> String {
    let replacement = badge.strip_prefix("challenge/").and_then(replacement_challenge);
    replacement.map_or(badge, |id| format!("challenge/{id}"))
}
