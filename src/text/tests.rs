//! Tests of the commentary.
