# $seat is first, second and so on.
tournament-example = against { $opponent } (seed { $seed }, { $seat } seat): { $detail }

## Why an entry is disqualified. $kind is a kind of fault, such as timeout.

tournament-excluded = by the organiser: { $reason }
tournament-no-reason = no reason was given
tournament-failed-check = Failed { $check }: { $detail }
tournament-failed-checks = Failed { $checks }
tournament-too-many-faults =
    faults in { $faults } of { $matches } { $matches ->
        [one] match
       *[other] matches
    }, past the limit of { $limit }. One { $kind }, { $example }
tournament-too-many-faults-summary = faults in more than { $limit } of its matches: { $kinds }
tournament-fault-count = { $kind } in { $matches }
tournament-gained-by-protests =
    it made { $protests } { $protests ->
        [one] match
       *[other] matches
    } void by unfounded protests, and gained by it: counting those protests as losses would lower its rank from { $rank } to { $rank_if_lost }

## Remarks on an entry that plays

tournament-admitted = admitted by the organiser: { $reason }
tournament-warning = { $check }: { $detail }
tournament-never-moved = it never made a move, so the matches that it did not lose are void
tournament-never-moved-in-groups = it never made a move, so it is placed last in each of its matches
tournament-would-be-disqualified = { $reason }. Without --no-admission, it would be disqualified
tournament-same-as-kit = its code is that of the starter kit, unchanged
tournament-same-code =
    its code is identical to that of { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }

## Games of more than two seats

tournament-groups = Each match has { $seats } seats, and counts as a win, a draw or a loss against each other entry in it.
tournament-scaled = Some entries have had more chances to earn points than others, so points scaled to equal chances decide the rank.
tournament-too-few = each match needs { $seats } entries.

## Storage

tournament-on-network = This folder is on a network file system. Results that are kept here can be used by only one joute at a time, so `report` and `replay` cannot read a tournament that is running.

## A referee that is a program

tournament-unrefereed = { $matches ->
        [one] 1 match was not finished, and is not counted. It
       *[other] { $matches } matches were not finished, and are not counted. The first
    } seated { $names }, with seed { $seed }, and { $cause }

## Progress

tournament-preparing = Building and admitting the entries
tournament-playing = { $game }, seed { $seed }{ $stage ->
        [panel] , against the panel
        [final] , the final
       *[other] {""}
    }
