fn main() -> std::process::ExitCode {
    sparkrink::run_desktop()
}
