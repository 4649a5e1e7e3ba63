#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    joute_fuzz::marks(input);
});
