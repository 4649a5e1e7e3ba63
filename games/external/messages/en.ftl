## A bot's faults and its admission

external-lines =
    { $lines ->
        [one] a line
       *[other] { $lines } lines
    }
external-legal-passed = the referee found none of its moves illegal
external-never-asked = the referee never asked it for a reply, so it could not be tested
external-untested = it could not be tested, which is not held against it, since { $cause }

## How a referee fails. Each follows "the referee failed:".

external-mistake = line { $number } of its output is { $line }, but joute expected { $expected }
external-endless = it made more than the limit of { $limit } requests, and never ended the match
external-too-many-frames = it sent more than the limit of { $limit } frames
external-exception =
    it threw an exception:
    { $trace }

## What a protocol allows. Each follows "joute expected".

external-expected-seat = a seat from 0 to { $last }
external-expected-object = one JSON object on the line. Print anything else to stderr
external-expected-type = a "type" of tell, ask, illegal, frame or end
external-expected-lines = "lines" to be a list of strings, none of which has a line end
external-expected-text = "{ $key }" to be a string
external-expected-count = "expect" to be a whole number from 0 to { $most }
external-expected-timeout = "timeout_ms" to be a number from 1 to { $most }
external-expected-numbers = "{ $key }" to be a list of { $seats } numbers, one for each seat, each within a trillion of zero
external-expected-header = a header such as [[VIEW] 2]
external-expected-request = NEXT_PLAYER_INFO to have a seat, a number of lines and a time limit
external-expected-scores = SCORES to have a line SEAT SCORE for each seat
external-expected-command = ###Input SEAT, ###Output SEAT LINES or ###End
external-expected-order = each seat once, from the best to the worst, as in ###End 0 12
