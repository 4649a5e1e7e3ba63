//! Which lines of a failed program's output are shown.

use joute_game::text::{evidence, headline};

/// In each sample, `+` starts a line that is shown, `!` the headline, and `-` one that is left out.
const SAMPLES: [&str; 14] = [
    r#"-Traceback (most recent call last):
-  File "bot.py", line 2, in <module>
-ValueError: handled
-During handling of the above exception, another exception occurred:
+Traceback (most recent call last):
+  File "bot.py", line 5, in counter
+    return moves[move]
-           ~~~~~^^^^^^
!KeyError: 'nothing'"#,
    r#"+  File "bot.py", line 1
+    def f(:
+          ^
!SyntaxError: invalid syntax"#,
    "-=================
!==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60
+WRITE of size 4 at 0x60 thread T0
+    #0 0x55 in main bot.c:4
-0x60 is located 0 bytes to the right of 4-byte region
-Shadow bytes around the buggy address:",
    "+thread 'main' (12) panicked at src/main.rs:4:5:
!index out of bounds: the len is 3 but the index is 7
-note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace",
    "!panic: runtime error: index out of range [7] with length 3
+goroutine 1 [running]:
+main.main()
+    main.go:9 +0x1d",
    r#"-Picked up JAVA_TOOL_OPTIONS: -XX:MaxRAM=512m
!Exception in thread "main" java.lang.NullPointerException
+    at Main.main(Main.java:7)
-goodbye"#,
    "!Fatal error: Uncaught Error: Call to undefined method A::b() in bot.php:8
+Stack trace:
+#0 a
+#1 a
+#2 a
+#3 a
+#4 a
-#5 a",
    "+bot.js:3
+  moves.psuh(1);
+        ^
!TypeError: moves.psuh is not a function
+    at choose (bot.js:3:9)
-    at Module._compile (node:internal/modules/cjs/loader:1256:14)
-Node.js v18.19.0",
    "-a.c:2:5: warning: unused variable 'y'
+a.c: In function 'main':
!a.c:3:12: error: 'x' undeclared
+    3 |     return x;
+a.c:3:12: note: each undeclared identifier is reported only once
-a.c:4:1: error: expected ';'
-make: *** [Makefile:2: bot] Error 1",
    "+/usr/bin/ld: a.o: in function `main':
!a.c:(.text+0x5): undefined reference to `play'
-collect2: error: ld returned 1 exit status",
    "!error[E0425]: cannot find value `x` in this scope
+ --> src/main.rs:2:5
+2 |     x
-For more information about this error, try `rustc --explain E0425`.",
    "-# bot
!./main.go:4:2: undefined: x
-./main.go:5:2: undefined: y",
    "!CMake Error at CMakeLists.txt:3 (add_executable):
+  Cannot find source file:
+    bot.c
--- Generating done",
    "-[ERROR] COMPILATION ERROR :
![ERROR] Main.java:[3,9] cannot find symbol
+  symbol:   variable x
-[INFO] 1 error",
];

#[test]
fn each_kind_of_report_is_found_in_a_log() {
    let log = "thinking\n".repeat(30);
    for sample in SAMPLES {
        let marked = |marks: &'static str| {
            let lines = sample.lines().filter(move |it| marks.contains(&it[..1]));
            Vec::from_iter(lines.map(|line| &line[1..]))
        };
        let output = format!("{log}{}\n", marked("+!-").join("\n"));
        let shown = format!("    {}", marked("+!").join("\n    "));
        assert_eq!(evidence(output.as_bytes()), shown);
        assert_eq!(headline(output.as_bytes()).unwrap(), marked("!")[0]);
    }
}

#[test]
fn a_deep_traceback_keeps_its_end() {
    let frames = "  File \"bot.py\", line 2, in f\n    f()\n".repeat(500);
    let output = format!("Traceback (most recent call last):\n{frames}RecursionError: deep\n");
    let shown = evidence(output.as_bytes());
    assert!(shown.starts_with("    ...\n") && shown.ends_with("f()\n    RecursionError: deep"));
}

#[test]
fn other_output_gives_its_last_lines_escaped_and_bounded() {
    let output = b"\x1b[31mred\x1b[0m\r\n\n\tx\x1b[2J\xff\n";
    assert_eq!(evidence(output), "    red\n        x\\u{1b}[2J\\xff");
    assert_eq!(headline(output), None);
    assert_eq!(evidence(b" \n\n"), "");

    let flood = format!("{}\n", "é".repeat(5000)).repeat(50) + "last";
    let shown = evidence(flood.as_bytes());
    assert!(shown.len() < 5000 && shown.ends_with("é...\n    last"));
}
