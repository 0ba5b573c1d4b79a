//! A forfeit, as replays and a tournament's results hold it.

use serde_json::{Value, json};

use super::input::{Node, Parsed};
use crate::rules::{Fault, FaultKind, Forfeit, Side};

pub(super) fn read(forfeit: Node) -> Parsed<Forfeit> {
    forfeit.no_slips(&["foe"])?;
    let side = forfeit.get("side")?.one_of(&Side::BOTH, Side::id)?;
    Ok(Forfeit { side, fault: read_fault(forfeit)?, foe: forfeit.optional("foe", read_fault)? })
}

fn read_fault(fault: Node) -> Parsed<Fault> {
    let kind = fault.get("reason")?.one_of(&FaultKind::ALL, FaultKind::id)?;
    Ok(Fault::new(kind, fault.nullable("detail", Node::raw_text)?.unwrap_or_default()))
}

pub(super) fn to_json(Forfeit { side, fault, foe }: &Forfeit) -> Value {
    let mut fields = json!({ "side": side.id(), "reason": fault.kind.id(), "detail": fault.detail });
    if let Some(fault) = foe {
        fields["foe"] = json!({ "reason": fault.kind.id(), "detail": fault.detail });
    }
    fields
}
