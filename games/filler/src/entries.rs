//! Entries as 42's students wrote them: a Makefile that built `login.filler` on a Mac.

use joute_game::{EntryFormats, MakeFormat, MakeRetry};

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    make: Some(MakeFormat {
        bot_extension: "filler",
        retry: Some(AS_ON_A_MAC),
    }),
    ..EntryFormats::NONE
};

const AS_ON_A_MAC: MakeRetry = MakeRetry {
    name: "lenient",
    description: "as on 42's Macs: libft first, and libraries in any order",
    compiler_wrapper: LENIENT_COMPILER,
    command: LIBFT_FIRST,
};

/// Takes a compiler's place. Apple's linker looks through libraries in any order, and the
/// compilers of the time let two files define one global.
const LENIENT_COMPILER: &str = r#"#!/bin/sh
PATH=$REAL_PATH
compiler=${0##*/}
command -v "$compiler" > /dev/null || compiler=cc
exec "$compiler" -fcommon -Wl,--start-group "$@" -Wl,--end-group
"#;

const LIBFT_FIRST: &str = r#"export REAL_PATH="$PATH" PATH="$0:$PATH"
[ -d libft ] && make -C libft
exec make --keep-going"#;
