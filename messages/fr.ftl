command-label = { $label } :

## joute check

command-passed = réussi
command-failed = ÉCHEC
command-warning = alerte
command-remark = note
command-admitted = { $name } est admis
command-refused = { $name } est refusé
command-confined = confiné, graine { $seed }
command-not-confined = non confiné, graine { $seed }
command-referee-passes = { $game } réussit les épreuves
command-referee-fails = { $game } échoue
command-seats = { $seats } places

## joute play

command-game-and-seed = { $game }, graine { $seed }
command-seat = place
command-start-up = démarrage
command-median-reply = temps médian
command-slowest = maximum
command-cpu = calcul
command-memory = mémoire

## The columns of a ranking

command-rank = rang
command-entry = concurrent
command-lead = avance
command-rating = cote
command-scaled = ajustés
command-points = points
command-wins = victoires
command-draws = nulles
command-losses = défaites
command-voids = annulées
command-faults = fautes
command-mean-reply = temps moyen

## joute run

command-matches =
    { $matches } { $matches ->
        [one] partie
       *[other] parties
    }
command-played-now = { $matches } (dont { $played } à l’instant)
command-extent = { $matches }, graine { $seed }
command-on-map = Sur { $map }
command-panel = Robots de référence, qui ne sont pas classés : { $names }
command-endings = Fins de partie : { $endings }
command-entry-faults = { $name } : { NAME("fault", $kind) } dans { $matches }
command-first-fault = , d’abord { $example }
command-on-admission = { $name }, à l’admission :
command-disqualified = { $name } est disqualifié :
command-nobody-left = Il ne reste personne pour jouer :
command-most-disqualified =
    sur { $entries } concurrents, { $count } { $count ->
        [one] est disqualifié
       *[other] sont disqualifiés
    }. Pour { $name }{ $more ->
        [0] {""}
        [one] {" "}et un autre
       *[other] {" "}et { $more } autres
    } : { $cause }
command-gauntlet-void = Aucun classement n’est possible, puisque { $first } est disqualifié.
command-gauntlet-lead = Le classement est établi selon l’avance sur { $first } : les points pris à { $first }, moins ceux qui ont été cédés à { $first }.
command-gauntlet-projected = Chaque avance est extrapolée à toutes les parties de la paire.
command-results = Résultats : { $path }
command-stopped-after = arrêt à { $matches } sur { $scheduled } parties. Pour reprendre, lancez : { $command }
command-stopped-before = arrêt à { $matches } de la fin. Pour reprendre, lancez : { $command }

## Where a bot wins and loses

command-share-of = gagné par { $name } (intervalle à 95 %)
command-share = { $share } % ({ $low } à { $high })
command-facet =
    { $by ->
        [map] sur { $value }
        [seat] à la { NAME("seat", $value) } place
       *[opponent] contre { $value }
    }

## A final

command-round =
    { $finalists ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] Huitièmes de finale
       *[other] Tour des { $finalists }
    }
command-tie-unfinished = { $first } et { $second } n’ont pas terminé
command-tie-level = { $first }, mieux classé, élimine { $second } à { $wins } partout
command-tie-won = { $first } bat { $second } par { $wins } à { $losses }
command-winner = Le vainqueur est { $name }.
