runner-builds = it builds; the log is { $log }
runner-needs-no-build = it needs no build
runner-out-of-time = it used all of the { $budget } that the admission tests may take. Reply sooner: the timeout is for one slow reply, not for all of them
runner-wrote-nothing = { $timeout } (it wrote nothing at all)

## Advice

runner-advice-busy = Look for an endless loop, or for work that takes too long
runner-advice-stuck = Look for an endless loop, or for a read of more input than was sent
runner-advice-keep-reading = It must read stdin in a loop, and reply to each request until stdin closes
runner-advice-silent = It wrote nothing to stderr. Log there to see how far it gets
runner-advice-stdout = Write nothing but replies to stdout, and log to stderr
runner-advice-flush =
    Reply to each request before reading on. End the reply with a line feed, and flush it{ $language ->
        [c] : call fflush(stdout) after printf
        [cpp] : write std::cout << reply << std::endl, or call fflush(stdout) after printf
        [csharp] : call Console.WriteLine(reply), then Console.Out.Flush()
        [go] : call fmt.Println(reply), or Flush() on a bufio.Writer
        [haskell] : call hFlush stdout after putStrLn
        [java] : call System.out.println(reply), then System.out.flush(), or flush() on your own writer
        [javascript] : call console.log(reply) on each "line" event of readline, not once the input has ended
        [lua] : call io.stdout:flush() after print
        [php] : write echo $reply, PHP_EOL; then fflush(STDOUT); and do not call ob_start()
        [python] : write print(reply, flush=True)
        [python2] : call sys.stdout.flush() after print, and read with sys.stdin.readline(), since a loop over sys.stdin reads ahead
        [ruby] : set $stdout.sync = true
        [rust] : call println!, or flush() on a BufWriter
        [shell] : use echo, and run any filter unbuffered, as in sed -u or stdbuf -oL
       *[other] {""}
    }

## Confinement

runner-confinement-rule = Confined, a bot can read only its own folder, write only in $TMPDIR, and has no network
runner-perhaps-confinement = It may fail only when confined, as it was here. { $rule }
runner-writes-in-folder = it fails only when confined, because it writes in its own folder. { $rule }
runner-writes-and-fails = it writes in its own folder. { $rule }. Allowed to, it still fails { $check }: { $detail }
runner-was-denied = it was denied something, so it probably fails only when confined. { $rule }; --sandbox off lifts that

## Texts that only stored results still use

runner-maybe-confinement = { $detail }. If it fails only when confined, as it was here: { $rule }
    .retired = yes

## Trying a game's referee. $seat is first, second and so on, or every.

runner-referee-plays = { $name } plays a whole match against itself
runner-referee-player-failed = { $name } failed in a match against itself: { $detail }
runner-referee-no-player = the game has no house player, so no proper match was tried; name a BOT after the game
runner-referee-silent-bot = a bot that never replies
runner-referee-crashing-bot = a bot that crashes at once
runner-referee-babbling-bot = a bot that always replies { $line }
runner-referee-mishandled = with { $bot } in { $seat ->
        [every] every
       *[other] the { $seat }
    } seat, { $cause }
runner-referee-rewarded = the referee made that bot the winner, although it alone had a fault
runner-referee-withstood = the referee finished { $matches ->
        [one] the match
       *[other] all { $matches } matches
    } properly
runner-referee-repeats = the same seed and replies give the same match
runner-referee-differs =
    the same seed and replies gave another match, so a match cannot be played again. Take all randomness from the seed.
    First: { $first }
    Then: { $second }

## Progress

runner-collecting = Collecting the entries
runner-building = Building the entries
