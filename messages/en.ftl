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
