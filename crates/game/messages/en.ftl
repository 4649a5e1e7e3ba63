game-plain = { $text }
game-sentences = { $first }. { $next }
game-lines =
    { $first }
    { $next }
game-list = { $first }, { $next }
game-withheld = [withheld]

## Faults

game-got = got { $reply }
game-during = sent { $sent }, expected { $expected }, but { $detail }
game-expected = expected { $expected }, but { $detail }
game-with-error = { $cause }: { $error }
game-stderr =
    Its stderr says:
    { $evidence }
game-said-nothing = it said nothing

## How a program ended. Each follows "it".

game-exit-code = exited with status { $code }
game-exit-signal =
    { $signal ->
        [6] aborted (signal 6)
        [8] died of an arithmetic error (signal 8)
        [11] died of a segmentation fault (signal 11)
        [25] died of writing a file past its size limit (signal 25)
       *[other] died of signal { $signal }
    }
game-exit-dismissed = was ended by joute

## The admission tests of every game

# $seat is first, second and so on.
game-test-match =
    It was playing from the { $seat } seat against { $opponent ->
        [itself] itself
       *[other] @{ $opponent }
    }, with seed { $seed }
game-test-exchange =
    It was playing from the { $seat } seat against { $opponent ->
        [itself] itself
       *[other] @{ $opponent }
    }, with seed { $seed }, and had been sent { $sent }
game-only-from-seat = it fails only from the { $seat } seat: { $cause }
game-seat-advice = Check how it tells which player it is from the first line that it reads, and what it then does differently
game-never-replied = it never replied
game-starts-passed = it starts and replies
game-protocol-passed = it keeps to the protocol from both seats
game-time-passed = it replies in time

## Texts that only stored results still use

game-with-stderr = { $detail }; its stderr ends with { $stderr }
    .retired = yes
game-test-fault = from the { $seat } seat against @{ $opponent }, with seed { $seed }: { $detail }
    .retired = yes
game-starts-failed = { $fault }. It must read stdin, and flush a line to stdout for each request
    .retired = yes
game-protocol-failed = { $fault }. Write nothing but replies to stdout, and run until stdin closes
    .retired = yes
game-time-failed = { $fault }. Look for an endless loop, and flush after each reply
    .retired = yes
game-referee-failed-in-admission = it could not be tested, since the game's referee failed. That is not held against it, and the organiser has been told
