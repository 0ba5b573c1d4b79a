//! `tournament.json`: what a tournament was started with, which a resumed one must match.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    Format, Stored,
    input::{Node, Read},
};

/// Each file's path within its entry, and a digest of its content.
pub(crate) type Digests = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub(crate) seed: u64,
    /// The flags that decide the results, without their dashes, and each one's value or a digest of it.
    pub(crate) settings: BTreeMap<String, String>,
    pub(crate) entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    /// What tells it from the others in any language.
    pub(crate) id: String,
    pub(crate) code: Digests,
    /// Its other files, which it may write to itself.
    pub(crate) data: Digests,
    /// Why it doesn't play.
    pub(crate) absent: Option<String>,
}

impl Stored for Terms {
    const FORMAT: Format = Format::Tournament;

    fn read_fields(file: Node) -> Read<Self> {
        Ok(Self {
            seed: file.get("seed")?.whole(0..=u64::MAX)?,
            settings: read_texts(file.get("settings")?)?,
            entrants: file.get("entrants")?.list()?.map(read_entrant).collect::<Read<_>>()?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        let entrant = |Entrant { name, id, code, data, absent }: &Entrant| json!({ "name": name, "id": id, "code": code, "data": data, "absent": absent });
        file["seed"] = self.seed.into();
        file["settings"] = json!(self.settings);
        file["entrants"] = self.entrants.iter().map(entrant).collect();
    }
}

fn read_entrant(entrant: Node) -> Read<Entrant> {
    Ok(Entrant {
        name: entrant.get("name")?.name()?,
        id: entrant.get("id")?.raw_text()?.to_owned(),
        code: read_texts(entrant.get("code")?)?,
        data: read_texts(entrant.get("data")?)?,
        absent: entrant.optional("absent", Node::raw_text)?.map(crate::lang::plain),
    })
}

fn read_texts(table: Node) -> Read<BTreeMap<String, String>> {
    table.fields()?.map(|(key, text)| Ok((key.to_owned(), text.raw_text()?.to_owned()))).collect()
}
