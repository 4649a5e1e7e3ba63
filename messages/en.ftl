## Before a colon's other half. French has a space there.

command-label = { $label }:

## joute check

command-passed = ok
command-failed = FAILED
command-warning = warning
command-remark = remark
command-admitted = { $name } is admitted
command-refused = { $name } is refused
command-confined = confined, seed { $seed }
command-not-confined = not confined, seed { $seed }
command-referee-passes = { $game } passes
command-referee-fails = { $game } fails
command-seats = { $seats } seats

## joute play

command-game-and-seed = { $game }, seed { $seed }
command-seat = seat
command-start-up = start-up
command-median-reply = median reply
command-slowest = slowest
command-cpu = CPU
command-memory = memory

## The columns of a ranking

command-rank = rank
command-entry = entry
command-lead = lead
command-rating = rating
command-scaled = scaled
command-points = points
command-wins = wins
command-draws = draws
command-losses = losses
command-voids = voids
command-faults = faults
command-mean-reply = mean reply

## joute run

command-matches =
    { $matches } { $matches ->
        [one] match
       *[other] matches
    }
command-played-now = { $matches } ({ $played } played now)
command-extent = { $matches }, seed { $seed }
command-on-map = On { $map }
command-panel = The panel, which is not ranked: { $names }
command-endings = How matches ended: { $endings }
command-entry-faults = { $name }: { $kind } in { $matches }
command-first-fault = , first { $example }
command-on-admission = { $name }, on admission:
command-disqualified = { $name } is disqualified:
command-nobody-left = Nobody is left to play:
command-most-disqualified =
    { $count } of the { $entries } entries { $count ->
        [one] is
       *[other] are
    } disqualified. For { $name }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }: { $cause }
command-gauntlet-void = This gauntlet ranks nobody, since { $first } is disqualified.
command-gauntlet-lead = The lead over { $first } decides the rank: the points that an entry took from { $first }, less those that { $first } took from it.
command-gauntlet-projected = Each lead is projected to all of a pair's matches.
command-results = Results: { $path }
command-stopped-after = stopped after { $matches } of { $scheduled } matches. To resume, run: { $command }
command-stopped-before = stopped with { $matches } to go. To resume, run: { $command }

## Where a bot wins and loses

command-share-of = won by { $name } (95% interval)
command-share = { $share }% ({ $low } to { $high })
command-facet =
    { $by ->
        [map] on { $value }
        [seat] from the { $value } seat
       *[opponent] against { $value }
    }

## A final. $finalists are those who are left in that round.

command-round =
    { $finalists ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $finalists }
    }
command-tie-unfinished = { $first } and { $second } have not finished
command-tie-level = { $first } beats { $second } as the higher seed, at { $wins } to { $wins }
command-tie-won = { $first } beats { $second } by { $wins } to { $losses }
command-winner = The winner is { $name }.

## joute compare. A $verdict is better, not-better, not-worse or worse.

command-first-games = playing the first games
command-leaning =
    { $percent }% of the way to "{ $verdict ->
        [not-better] not better
        [not-worse] not worse
       *[other] { $verdict }
    }", after { $games } games
command-against-field = { $old } against this field
command-claim =
    { $new } is { $verdict ->
        [not-better] not better
        [not-worse] not worse
       *[other] { $verdict }
    } than { $old }
command-plainly = { $claim }.
command-same-moves = { $claim }: they make the same moves.
command-ahead-but-behind = { $claim }: it is ahead with most seeds, but behind on points.
command-level-but-behind = { $claim }: it keeps up with most seeds, but is behind on points.
command-within-margin = { $claim }, or by less than { $margin } Elo.
command-undecided-repeats = Undecided: the bots are deterministic and repeat the same games with every seed, so try --against @random.
command-undecided =
    Undecided: it takes more games to tell whether { $new } is { $verdict ->
        [not-worse] not worse
       *[better] better
    }.
command-difference = The difference is { $elo } Elo (95% interval: { $low } to { $high })
command-difference-at-least = The difference is at least { $low } Elo
command-difference-at-most = The difference is at most { $high } Elo
command-no-elo = No Elo
command-compared = { $difference }, after { $games } games. { $game }, seed { $seed }
command-pair = { $name } against { $against }
command-faults-in-games =
    { $name }, { $kind } in { $games } { $games ->
        [one] game
       *[other] games
    }:
command-worst-losses = Its worst losses; add --watch or --trace to see why:
command-worst-by-comparison = Where it did worst by comparison; add --watch or --trace to see why:
command-score = { $own } to { $others } { $unit }

## joute tune. $best and $middle give each parameter's value.

command-tuning-progress = { $done } of { $games } games
command-tuning-so-far = The best so far: { $best }
command-tuning-confirming = Confirming { $best }
command-tuning-stopped = Stopped at { $best }, which is not confirmed. Run the same command to go on.
command-tuning-gained = The best values are { $best }. They beat the middle of the ranges ({ $middle }).
command-tuning-repeats = The best values seem to be { $best }, but the bots repeat the same games with every seed, so that cannot be confirmed. Try --against @random.
command-tuning-level = Nothing better than the middle of the ranges ({ $middle }) was found.
command-tuning-unconfirmed = Nothing better than the middle of the ranges ({ $middle }) was found. The best guess, { $best }, did not beat it on fresh seeds.
command-tuning-measured = { $difference }, in { $games } games on fresh seeds.
command-tuning-extent = { $games } games in all. { $game }, seed { $seed }
command-tuning-unit = in points a game beside its best value
command-tuning-faults =
    It had a fault in { $games } { $games ->
        [one] game
       *[other] games
    },
command-tuning-first-fault = first as { $bot }: { $kind }: { $detail }
command-tuning-as-bot = As a BOT:
