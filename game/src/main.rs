fn main() -> std::process::ExitCode {
    refrain::app().run()
}
