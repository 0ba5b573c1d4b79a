//! The text of a pickle: JSON behind its digest. The digest catches damage that would read as another battle, and
//! what is inside goes through the same checks as any file.

use serde::{Serialize, de::DeserializeOwned};

use super::Error;
use crate::arena::digest;

const VERSION: &str = "1";

pub(super) fn seal(state: &impl Serialize) -> String {
    let json = serde_json::to_string(state).expect("a state has only strings for keys");
    format!("{VERSION} {} {json}", digest(&json))
}

pub(super) fn unseal<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [VERSION, sealed, json] if sealed == digest(json) => serde_json::from_str(json).map_err(|_| damaged()),
        _ => Err(damaged()),
    }
}

pub(super) fn damaged() -> Error {
    Error::invalid("The pickle is damaged, or comes from a later version of freefight.")
}
