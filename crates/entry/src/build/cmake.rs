//! Building with CMake.

use super::{Builder, OUTPUT, Step, retries};

pub(super) fn build(builder: &mut Builder) -> Step {
    let tools = [
        builder.launcher.interpreter("cmake")?,
        builder.launcher.interpreter("make")?,
    ];
    // CMake 4 refuses a project that asks for a version before 3.5, unless it is told otherwise.
    let script = format!(
        "cmake -S . -B {OUTPUT}/cmake -G 'Unix Makefiles' --no-warn-unused-cli \
         -DCMAKE_BUILD_TYPE=Release -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_TESTING=OFF \
         && exec make -C {OUTPUT}/cmake --keep-going"
    );
    retries::build(builder, |builder, attempt| {
        builder.output("cmake")?;
        builder.run("cmake", attempt.shell(builder, &script, &tools))
    })
}
