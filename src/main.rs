//! The `freefight` program.

fn main() {}
