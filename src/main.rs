//! The `freefight` program.

fn main() -> std::process::ExitCode {
    freefight::run()
}
