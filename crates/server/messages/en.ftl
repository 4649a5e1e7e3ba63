## Why a request is refused

server-unknown-token = this link is incomplete, or has been replaced; ask the organiser for a new one
server-forbidden = this link does not allow that
server-not-found = there is no such thing here
server-failed = the server failed, and changed nothing: { $cause }
server-bad-json = the request cannot be read: { $cause }

## Uploads

server-deadline-passed = the deadline was { $deadline }; uploads are closed, and the last one before it stands
server-started = the tournament has started; uploads are closed, and the last one before it stands
server-removed = the organiser has removed this entrant from the contest
server-too-large = the file is larger than the limit of { $limit } MiB
server-over-quota = your uploads would pass the limit of { $limit } GiB in all, so your last one stands; the organiser can still upload for you
server-too-often = the limit is { $limit } uploads an hour; try again in { $minutes } min
server-busy = an earlier upload is still on its way; wait for it
server-unnamed-file = name the file, as in ?file=bot.zip
server-empty-file = the file is empty
server-cut-short = the upload was cut short, and is not kept

## The organiser's orders

server-too-many-entries = that would pass the limit of 1,000 entries
server-not-started = the tournament has not started, so there is no match to play again
server-no-upload = nothing has been uploaded yet
server-bad-name = a name is one line of 1 to { $limit } characters
server-name-taken = the name "{ $name }" is taken; choose another
server-bad-reason = give a reason, on one line of at most { $limit } characters
server-ruling-in-file = that ruling is the contest file's; remove it there, or give another
server-extension-passed = { $deadline } has passed; an extension must end in the future
server-no-ladder = this contest is not a ladder
server-not-frozen = the ladder is still open; freeze it first
server-version-plays = the latest version is admitted and plays; on a ladder, only one that is not can be tested again
server-bad-finalists = a final has from 2 to { $most } finalists
server-ties-unplayed = only the ties that have been played can be revealed, and so far that is { $played }
server-no-marks-yet = there are no marks yet, since matches are still to be played

## Practice

server-no-practice = this contest has no practice matches
server-no-such-opponent = there is no house bot "{ $opponent }"; choose among { $names }
server-too-many-practices = the limit is { $limit } practice matches an hour; try again in { $minutes } min
server-still-practising = your last practice match is not over; wait for it

## Why the server's own work stopped. $cause is as the terminal shows it.

server-failure = { $cause }
server-too-few =
    { $seats ->
        [2] a tournament needs two entries or more
       *[other] each match has { $seats } seats, so a tournament needs { $seats } entries or more
    }; wait for uploads, or add a bot such as @random to the contest file
