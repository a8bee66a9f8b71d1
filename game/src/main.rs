fn main() -> std::process::ExitCode {
    refrain::run()
}
