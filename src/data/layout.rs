//! JSON laid out for people: one scrapper or one turn a line.

use serde_json::Value;

/// The lists and tables that get a line for each entry. All else stays on the line of its key.
const LONG: [&str; 11] =
    ["sides", "team", "turns", "notes", "records", "keys", "history", "offers", "past", "shelved", "entrants"];

pub(super) fn laid_out(value: &Value) -> String {
    let mut text = String::new();
    write(&mut text, value, true, 0);
    text + "\n"
}

fn write(text: &mut String, value: &Value, long: bool, depth: usize) {
    let is_long = |key: &String| LONG.contains(&key.as_str());
    let (brackets, entries): (_, Vec<_>) = match value {
        Value::Array(items) if long && !items.is_empty() => {
            (['[', ']'], items.iter().map(|item| (None, item)).collect())
        }
        Value::Object(pairs) if (long && !pairs.is_empty()) || pairs.keys().any(is_long) => {
            (['{', '}'], pairs.iter().map(|(key, value)| (Some(key), value)).collect())
        }
        _ => return text.push_str(&value.to_string()),
    };
    text.push(brackets[0]);
    for (index, (key, entry)) in entries.into_iter().enumerate() {
        text.push_str(if index == 0 { "\n" } else { ",\n" });
        text.push_str(&"  ".repeat(depth + 1));
        if let Some(key) = key {
            text.push_str(&format!("{}: ", Value::from(key.as_str())));
        }
        write(text, entry, key.is_some_and(is_long), depth + 1);
    }
    text.push('\n');
    text.push_str(&"  ".repeat(depth));
    text.push(brackets[1]);
}
