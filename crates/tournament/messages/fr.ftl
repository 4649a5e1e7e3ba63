tournament-example = contre { $opponent } (graine { $seed }, { NAME("seat", $seat) } place) : { $detail }

## Why an entry is disqualified

tournament-excluded = par l’organisateur : { $reason }
tournament-no-reason = aucun motif n’a été donné
tournament-failed-check = Échec à l’épreuve « { NAME("check", $check) } » : { $detail }
tournament-failed-checks = Échec aux épreuves d’admission : { NAME("check", $checks) }
tournament-too-many-faults =
    des fautes dans { $faults } { $faults ->
        [one] partie
       *[other] parties
    } sur { $matches }, au-delà de la limite de { FIGURE($limit) }. Exemple ({ NAME("fault", $kind) }), { $example }
tournament-too-many-faults-summary = des fautes dans plus de { FIGURE($limit) } de ses parties : { $kinds }
tournament-fault-count = { NAME("fault", $kind) } ({ $matches })
tournament-gained-by-protests =
    il a fait annuler { $protests } { $protests ->
        [one] partie
       *[other] parties
    } par des réclamations infondées, et en a tiré profit : en les comptant comme des défaites, il passerait du rang { $rank } au rang { $rank_if_lost }

## Remarks on an entry that plays

tournament-admitted = admis par l’organisateur : { $reason }
tournament-warning = { NAME("check", $check) } : { $detail }
tournament-never-moved = il n’a jamais joué un coup : les parties qu’il n’a pas perdues sont donc annulées
tournament-never-moved-in-groups = il n’a jamais joué un coup : il est donc classé dernier de chacune de ses parties
tournament-would-be-disqualified = { $reason }. Sans --no-admission, il serait disqualifié
tournament-same-as-kit = son code est celui du kit de départ, sans modification
tournament-same-code =
    son code est identique à celui de { $names }{ $more ->
        [0] {""}
        [one] {" "}et d’un autre
       *[other] {" "}et de { $more } autres
    }

## Games of more than two seats

tournament-groups = Chaque partie compte { $seats } places, et vaut une victoire, une partie nulle ou une défaite contre chacun des autres participants.
tournament-scaled = Certains concurrents ont eu plus d’occasions de marquer que d’autres : le classement est donc établi sur les points ramenés à un même nombre d’occasions.
tournament-too-few = chaque partie demande { $seats } concurrents.

## Storage

tournament-on-network = Ce dossier est sur un système de fichiers en réseau. Un seul joute à la fois peut utiliser les résultats qui s’y trouvent : `report` et `replay` ne peuvent donc pas lire un tournoi en cours.

## A referee that is a program

tournament-unrefereed = { $matches ->
        [one] 1 partie n’est pas allée à son terme, et ne compte pas. Elle
       *[other] { $matches } parties ne sont pas allées à leur terme, et ne comptent pas. La première
    } réunissait { $names }, avec la graine { $seed }, et { $cause }

## Progress

tournament-preparing = Compilation et admission des robots
tournament-playing = { $game }, graine { $seed }{ $stage ->
        [panel] , contre les robots de référence
        [final] , phase finale
       *[other] {""}
    }
