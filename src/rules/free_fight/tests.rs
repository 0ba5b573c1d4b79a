//! Tests of the Free Fight rules.
