#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sparkrink_fuzz::read_code(bytes));
