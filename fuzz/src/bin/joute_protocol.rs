#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| _ = joute_fuzz::joute_protocol(input));
