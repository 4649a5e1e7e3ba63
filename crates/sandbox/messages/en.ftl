## Starting

sandbox-cannot-run = it cannot run: { $reason }
sandbox-not-a-program = it could not start: it is not a program for this machine
sandbox-no-interpreter = it could not start: its interpreter is missing (check its #! line, and that it does not end in CRLF)
sandbox-start-denied = it could not start: permission denied

## Ending

sandbox-ended = it { $exit }
sandbox-closed-output = it closed its output
sandbox-kept-resuming = it kept resuming itself when it was stopped outside its turn

## Time

sandbox-no-reply = no reply came within { $timeout }
sandbox-no-first-reply = no reply came within { $timeout }, plus { $startup } to start
sandbox-budget-spent = its { $budget } for the whole match ran out
sandbox-does-not-read = { $timeout } (it does not read its input)
sandbox-no-line-feed = { $timeout } (it wrote { $output } without a line feed)
sandbox-wrote-nothing = { $timeout } (it wrote nothing at all: does it flush its output after each reply?)
sandbox-too-few-lines = { $timeout } (it wrote only { $lines } of the { $expected } lines of a reply)
sandbox-still-running = it was still running after { $limit }

## Other limits

sandbox-reply-too-long = its reply passed the limit of 4 KiB: { $reply }
sandbox-over-tasks = it went over its limit of { $tasks } threads and processes
sandbox-over-memory = it went over its limit of { $mib } MiB of memory
sandbox-over-disk = it went over its limit of { $mib } MiB of files
sandbox-over-files = it went over its limit of { $files } files

## What a machine lacks

sandbox-no-listener = builds need a seccomp listener, but joute already runs under one, as in WSL2 with mirrored networking, and a user namespace cannot take its place ({ $cause }). In WSL2, set networkingMode=nat in .wslconfig; elsewhere, allow user namespaces
sandbox-limit-signals = Before Linux 6.12, a signal can go only to a bot's first process or to its whole group. Have a script start its bot with `exec`, or `abort` looks like a segmentation fault and Go may hang.
sandbox-limit-moves = Before Linux 5.19, a bot cannot move or link a file from one folder to another. A build can move one.
sandbox-limit-all-moves = Before Linux 5.19 and under another seccomp listener, no file can move from one folder to another, so a Rust entry with a library fails with "Invalid cross-device link".
sandbox-limit-shared-memory = User namespaces are not allowed here, so a bot has no /dev/shm, and the locks and pools of Python's multiprocessing fail with "Permission denied".

## A referee that is a program

sandbox-referee-failed = the referee failed: { $cause }
sandbox-referee-error = { $explanation }: { $error }
sandbox-referee-stderr =
    The referee's stderr says:
    { $evidence }
sandbox-referee-left = it { $exit } before the match was over
sandbox-referee-silent = it said nothing for { $limit }. Does it flush its output, and does it wait only for what it has asked for?
sandbox-referee-slow = it took more than the limit of { $limit } for one match
sandbox-referee-long-line = it wrote a line past the limit of { $mib } MiB
sandbox-referee-flood = it wrote more than the limit of { $mib } MiB in one match
