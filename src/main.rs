//! The `headwaters` program.

fn main() -> std::process::ExitCode {
    headwaters::cli::main()
}
