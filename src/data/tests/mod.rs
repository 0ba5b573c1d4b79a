//! Tests of every kind of file.

use super::*;
use crate::rules::{Classic, FreeFight};

#[test]
fn the_built_in_data_loads() {
    assert_eq!(
        [dex().species.len(), FreeFight::builtin_pool().len(), Classic::builtin_pool().len()],
        [48; 3]
    );
    let ids: Vec<_> = challenges().iter().map(|challenge| challenge.id.as_str()).collect();
    assert_eq!(ids, ["lorelei", "blaine", "joserra", "jorge", "miku", "sans"]);
}
