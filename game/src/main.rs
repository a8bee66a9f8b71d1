// On Windows, no console opens behind the game. The engine still prints in a terminal that starts it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    refrain::run()
}
