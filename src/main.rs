fn main() -> std::process::ExitCode {
    hanoi::run()
}
