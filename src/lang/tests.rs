//! Tests of the messages: every language is whole, and the code asks for nothing that isn't there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

/// Each message's key, with the variables that it uses.
type Messages = BTreeMap<&'static str, BTreeSet<&'static str>>;

/// The messages of each of `lang`'s files, by file name.
fn files(lang: Lang) -> BTreeMap<&'static str, Messages> {
    let mut seen = BTreeSet::new();
    let mut read = |file: &'static include_dir::File| {
        let path = file.path();
        let mut messages = Messages::new();
        let parsed = fluent_syntax::parser::parse_runtime(file.contents_utf8().unwrap());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            assert!(seen.insert(key), "{path:?}: {key} is defined twice");
            messages.insert(key, variables(&message.value.unwrap_or_else(|| panic!("{key} has no text"))));
        }
        (path.file_name().unwrap().to_str().unwrap(), messages)
    };
    super::language::LOCALES.get_dir(lang.code()).unwrap().files().map(&mut read).collect()
}

fn variables(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    names
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        Some(extension) if extension == "rs" => vec![fs::read_to_string(path).unwrap()],
        _ if path.is_dir() && !path.ends_with("lang") => sources(path),
        _ => Vec::new(),
    };
    paths.flat_map(|path| read(&path)).collect()
}

/// The arguments of a call, from just after its opening bracket.
fn arguments(call: &str) -> Vec<&str> {
    let mut all = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut quoted = false;
    for (at, letter) in call.char_indices() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                all.push(call[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    all
}

/// Each literal key that `source` gives to `t!`, `phrase!` or `say`, with the variables passed.
fn uses(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let calls = [("t!(", 1), ("phrase!(", 0), ("page.say(", 0), ("self.say(", 0)].into_iter().flat_map(
        |(opening, key_place)| {
            let starts = source.match_indices(opening).map(|(at, _)| at);
            let whole_words = starts.filter(|&at| !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_'));
            whole_words.map(move |at| arguments(&source[at + opening.len()..]).into_iter().skip(key_place))
        },
    );
    let literal = calls.filter_map(|mut arguments| {
        let key = arguments.next()?.strip_prefix('"')?.strip_suffix('"')?;
        Some((key, arguments.filter_map(|argument| Some(argument.split_once('=')?.0.trim())).collect()))
    });
    literal.collect()
}

#[test]
fn every_key_in_the_code_exists_and_is_given_its_variables() {
    let english: Messages = files(Lang::En).into_values().flatten().collect();
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let uses: Vec<_> = sources.iter().flat_map(|source| uses(source)).collect();
    assert!(uses.contains(&("problem-at", ["place", "what"].into())), "the search for keys is broken");
    let wrong: Vec<_> =
        uses.iter().filter(|(key, given)| !english.get(key).is_some_and(|used| used.is_subset(given))).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn french_and_spanish_have_exactly_the_english_keys_and_variables() {
    let english = files(Lang::En);
    for lang in [Lang::Fr, Lang::Es] {
        let translated = files(lang);
        assert!(translated.keys().eq(english.keys()), "{lang:?} has other files than English");
        for ((name, messages), original) in translated.iter().zip(english.values()) {
            let keys = original.keys().chain(messages.keys());
            let wrong: BTreeSet<_> = keys.filter(|&key| original.get(key) != messages.get(key)).collect();
            assert!(wrong.is_empty(), "{}/{name}: {wrong:?}", lang.code());
        }
    }
}

#[test]
fn a_phrase_takes_its_plural_and_its_language_when_it_is_said() {
    let progress = phrase!("holds-progress", records = 1, badges = 2);
    assert_eq!(progress.say(Lang::En), "A player's progress: 1 record against AIs and 2 badges.");
    assert_eq!(progress.say(Lang::Es), "El progreso de un jugador: 1 historial contra las IA y 2 medallas.");
}

#[test]
fn locales_map_to_languages() {
    let found = ["fr-CA", "es_ES.UTF-8", "EN", "de", ""].map(Lang::from_locale);
    assert_eq!(found, [Some(Lang::Fr), Some(Lang::Es), Some(Lang::En), None, None]);
}

#[test]
fn names_compare_without_case_accents_or_punctuation() {
    assert_eq!(["Coup d’Boule", " ÉCO-sphère"].map(folded), ["coupdboule", "ecosphere"]);
}

#[test]
fn the_first_locale_variable_that_is_set_overrides_the_rest() {
    for (environment, expected) in [
        ("LC_ALL=C LANG=fr_FR.UTF-8", Some(Lang::En)),
        ("LC_ALL=de_DE LANG=fr_FR.UTF-8", Some(Lang::En)),
        ("LC_ALL= LC_MESSAGES=es_ES LANG=fr_FR", Some(Lang::Es)),
        ("LANGUAGE=de:fr LANG=es_ES", Some(Lang::Fr)),
        ("LANGUAGE=fr LC_ALL=POSIX", Some(Lang::En)),
        ("", None),
    ] {
        let variable = |name: &str| environment.split(' ').find_map(|set| set.strip_prefix(name)?.strip_prefix('='));
        assert_eq!(Lang::of_posix(|name| variable(name).map(str::to_owned)), expected, "{environment}");
    }
}
