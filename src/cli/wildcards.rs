//! Windows' shells leave `*` and `?` for the program to expand.

use std::ffi::OsString;

/// The files that `argument` matches. With none it stays as it is, as in other shells.
pub(super) fn expand(argument: OsString) -> Vec<OsString> {
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']));
    // A bracket is an ordinary character in a name.
    let pattern = pattern.map(|text| text.replace('[', "[[]"));
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    let files: Vec<_> = matches.into_iter().flatten().flatten().map(OsString::from).collect();
    if files.is_empty() { vec![argument] } else { files }
}
