//! Culica's command line, which needs no display.

fn main() -> std::process::ExitCode {
    culica::cli::main()
}
