//! Tests of the Classic rules.
