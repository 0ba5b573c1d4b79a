//! Makes a sentence of a message that begins or ends with another.

/// With a capital first, and no second full stop after "K.O.".
pub(super) fn sentence(text: &str) -> String {
    let text = text.replace("K.O..", "K.O.");
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
