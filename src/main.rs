//! The desktop binary. Phones load the library instead, but their tools build this file too.

fn main() -> impl std::process::Termination {
    #[cfg(not(any(target_os = "android", target_os = "ios")))]
    sparkrink::run_desktop()
}
