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

## joute compare

command-first-games = premières parties en cours
command-leaning =
    à { $percent } % du verdict « { $verdict ->
        [not-better] pas meilleur
        [not-worse] pas moins bon
        [worse] moins bon
       *[better] meilleur
    } », après { $games } parties
command-against-field = { $old } face à ces adversaires
command-claim =
    { $new } { $verdict ->
        [not-better] n’est pas meilleur
        [not-worse] n’est pas moins bon
        [worse] est moins bon
       *[better] est meilleur
    } que { $old }
command-plainly = { $claim }.
command-same-moves = { $claim } : ils jouent les mêmes coups.
command-ahead-but-behind = { $claim } : il est devant avec la plupart des graines, mais il a moins de points.
command-level-but-behind = { $claim } : il fait jeu égal avec la plupart des graines, mais il a moins de points.
command-within-margin = { $claim }, ou alors de moins de { $margin } Elo.
command-undecided-repeats = Pas de verdict : ces robots sont déterministes et rejouent les mêmes parties avec chaque graine. Essayez --against @random.
command-undecided =
    Pas de verdict : il faut davantage de parties pour savoir si { $new } est { $verdict ->
        [not-worse] au moins aussi bon
       *[better] meilleur
    }.
command-difference = L’écart est de { $elo } Elo (intervalle à 95 % : { $low } à { $high })
command-difference-at-least = L’écart est d’au moins { $low } Elo
command-difference-at-most = L’écart est d’au plus { $high } Elo
command-no-elo = Pas d’écart Elo
command-compared = { $difference }, après { $games } parties. { $game }, graine { $seed }
command-pair = { $name } contre { $against }
command-faults-in-games =
    { $name }, { NAME("fault", $kind) } dans { $games } { $games ->
        [one] partie
       *[other] parties
    } :
command-worst-losses = Ses pires défaites ; ajoutez --watch ou --trace pour les comprendre :
command-worst-by-comparison = Ses pires parties en comparaison ; ajoutez --watch ou --trace pour les comprendre :
command-score = { $own } à { $others } ({ NAME("unit", $unit) })

## joute tune

command-tuning-progress = { $done } sur { $games } parties
command-tuning-so-far = Meilleures valeurs pour l’instant : { $best }
command-tuning-confirming = Vérification de { $best }
command-tuning-stopped = Arrêt à { $best }, qui reste à vérifier. Relancez la même commande pour continuer.
command-tuning-gained = Les meilleures valeurs sont { $best }. Elles battent le milieu des intervalles ({ $middle }).
command-tuning-repeats = Les meilleures valeurs semblent être { $best }, mais les robots rejouent les mêmes parties avec chaque graine, ce qui empêche de le vérifier. Essayez --against @random.
command-tuning-level = Rien ne fait mieux que le milieu des intervalles ({ $middle }).
command-tuning-unconfirmed = Rien ne fait mieux que le milieu des intervalles ({ $middle }). Le meilleur candidat, { $best }, ne l’a pas battu sur de nouvelles graines.
command-tuning-measured = { $difference }, en { $games } parties sur de nouvelles graines.
command-tuning-extent = { $games } parties en tout. { $game }, graine { $seed }
command-tuning-unit = en points par partie, par rapport à sa meilleure valeur
command-tuning-faults =
    Il a commis une faute dans { $games } { $games ->
        [one] partie
       *[other] parties
    },
command-tuning-first-fault = d’abord en tant que { $bot } : { NAME("fault", $kind) } : { $detail }
command-tuning-as-bot = Pour le faire jouer :
