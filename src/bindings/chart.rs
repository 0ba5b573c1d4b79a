//! The type chart, by the types' names.

use super::Error;
use crate::rules::Type;

/// The chart's factor for an attack on a scrapper of one type or two.
///
/// # Errors
/// If a name is no type's.
pub fn effectiveness(attack: &str, target: &str, second: Option<&str>) -> Result<f32, Error> {
    let mut targets = vec![named(target)?];
    targets.extend(second.map(named).transpose()?);
    targets.dedup();
    Ok(named(attack)?.against_all(&targets).factor())
}

fn named(name: &str) -> Result<Type, Error> {
    Type::ALL.into_iter().find(|kind| kind.id() == name).ok_or_else(|| {
        let known = Type::ALL.map(Type::id).join(", ");
        Error::Invalid(format!("There is no type {name:?}. Expected one of {known}."))
    })
}
