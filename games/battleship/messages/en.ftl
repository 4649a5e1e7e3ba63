## Faults. The protocol's words, such as miss and ok, are the same in every language.

battleship-sent-shot = "{ $shot }" as shot { $number }
battleship-expected-cell = a cell from A1 to J10
battleship-expected-answer = miss, hit, sunk or won
battleship-expected-ok = ok
battleship-unfounded-protest = got { $reply }, though its opponent's answers fit a legal fleet
battleship-lie = sent "{ $shot }" as shot { $number } and got "{ $answer }", which no legal fleet could answer: { $why }
# $kind is a kind of fault, such as timeout.
battleship-later-fault = { $first }; later, { $kind }: { $detail }

## Why no legal fleet could have given an answer

battleship-water-became-ship = that cell was a miss before
battleship-repeat-did-damage = a second shot on one cell does no damage
battleship-touches-sunk-ship = it touches the sunk ship { $ship }, and ships may not touch
battleship-diagonal-to-hit = { $hit } was a hit too, and ships neither bend nor touch at a corner
battleship-no-such-ship = the ship would be { $ship }, and those afloat have lengths { $lengths }
battleship-won-too-early = ships of lengths { $lengths } are still afloat
battleship-won-withheld = that was the last ship, so the answer had to be won
battleship-never-sunk = the ship hit at { $hits } is not sunk, yet none afloat (lengths { $lengths }) can go on from there
battleship-hits-uncovered = no way to lay the ships afloat (lengths { $lengths }) covers the hits at { $hits }
battleship-no-room = the misses and the sunk ships leave no room for ships of lengths { $lengths }

## Admission. A sweep is a shot at every cell, in a random order.

battleship-in-sweep = in sweep { $number }, { $complaint }
battleship-all-misses = it answered miss to all { $shots } shots
battleship-ships-shown = its own answers show the ships { $ships }, and it called { $sunk } of them sunk
battleship-needs-turns = it takes no shot out of turn, so its fleet was seen only in games
battleship-legal-fleet-passed =
    no illegal fleet in { $sweeps } { $sweeps ->
        [one] sweep
       *[other] sweeps
    }
battleship-legal-fleet-failed = { $complaint }. A fleet is straight ships of 5, 4, 3, 3 and 2 that do not touch, even at a corner
battleship-fixed-fleet-unmeasured = not measured, since no sweep was answered truly
battleship-fixed-fleet-figures = under random fire its mean hit came at shot { $mean } and it lasted { $lasted } shots; any fixed fleet gives { $expected } ± { $deviation }, and { $usual }
battleship-fixed-fleet-failed = its fleet is probably moving: { $figures }
battleship-lie-in-sweep = { $lie }. In the end, { $evidence }
battleship-true-answers-passed = every answer fits a legal fleet
battleship-true-answers-advice = Answer hit while a ship floats, sunk for its last cell, and won for the last ship
battleship-no-false-protest-passed = it loses to an honest opponent without protest
battleship-no-false-protest-advice = Protest only at a bad coordinate or an impossible answer

## Admission: an opponent that misbehaves

battleship-probe = sent { $sent }; { $reaction }
battleship-sent-bad-coordinates = "K3", then "B11"
battleship-sent-nonsense = "hello"
battleship-sent-unasked-answer = "hit" before any shot
battleship-sent-only-misses = "miss" for every shot
battleship-sent-early-won = "won" for its first shot
battleship-protests = it protests: { $reply }
battleship-carries-on = it carries on, last with { $reply }
battleship-takes-the-win = it takes the win, and exits
battleship-hung = it hangs: { $detail }
battleship-crashed = it crashes: { $detail }
battleship-protest-advice = Reply "cheater" to what makes no sense
battleship-closed-exits = it exits when its input closes
battleship-closed-hangs = it hangs when its input closes. Stop when a read from stdin gives nothing
battleship-closed-crashes = it crashes when its input closes: it { $exit }. Stop when a read from stdin gives nothing

## The AFUP form

battleship-afup-no-script = the AFUP form requires { $script } at the root of the entry
battleship-afup-vendor = the AFUP form requires no vendor folder: libraries come from composer.json
battleship-afup-other-tool = the AFUP form requires no build tool but composer: remove { $file }

## Texts that only stored results still use

battleship-true-answers-failed = { $lie }. Answer hit while a ship floats, sunk for its last cell, and won for the last ship
    .retired = yes
battleship-no-false-protest-failed = { $protest }. Protest only at a bad coordinate or an impossible answer
    .retired = yes
battleship-hangs = it hangs: { $detail }. Reply "cheater" to what makes no sense
    .retired = yes
battleship-crashes = it crashes: { $detail }. Reply "cheater" to what makes no sense
    .retired = yes
