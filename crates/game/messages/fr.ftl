game-plain = { $text }
game-sentences = { $first }. { $next }
game-lines =
    { $first }
    { $next }
game-list = { $first }, { $next }
game-withheld = [masqué]

## Faults

game-got = il a répondu { $reply }
game-during = il a reçu { $sent } ; la réponse attendue était { $expected }, mais { $detail }
game-expected = la réponse attendue était { $expected }, mais { $detail }
game-with-error = { $cause } : { $error }
game-stderr =
    Sa sortie d’erreur (stderr) indique :
    { $evidence }
game-said-nothing = il n’a rien écrit

## How a program ended. Each follows "il".

game-exit-code = s’est arrêté avec le code { $code }
game-exit-signal =
    { $signal ->
        [6] s’est interrompu brutalement (signal 6)
        [8] a planté sur une erreur arithmétique (signal 8)
        [11] a planté sur une erreur de segmentation (signal 11)
        [25] a planté en écrivant un fichier trop gros (signal 25)
       *[other] a été tué par le signal { $signal }
    }
game-exit-dismissed = a été arrêté par joute

## The admission tests of every game

game-test-match =
    Il jouait à la { NAME("seat", $seat) } place contre { $opponent ->
        [itself] lui-même
       *[other] @{ $opponent }
    }, avec la graine { $seed }
game-test-exchange =
    Il jouait à la { NAME("seat", $seat) } place contre { $opponent ->
        [itself] lui-même
       *[other] @{ $opponent }
    }, avec la graine { $seed }, et venait de recevoir { $sent }
game-only-from-seat = il n’échoue qu’à la { NAME("seat", $seat) } place : { $cause }
game-seat-advice = Vérifiez comment il déduit de la première ligne lue quel joueur il est, et ce qu’il fait ensuite différemment
game-never-replied = il n’a jamais répondu
game-starts-passed = il démarre et répond
game-protocol-passed = il respecte le protocole à chaque place
game-time-passed = il répond dans les délais
game-referee-failed-in-admission = il n’a pas pu être testé, car l’arbitre du jeu est tombé en panne. Il n’en est pas tenu responsable, et l’organisateur a été prévenu

## Texts that only stored results still use

game-with-stderr = { $detail } ; sa sortie d’erreur se termine par { $stderr }
game-test-fault = à la { NAME("seat", $seat) } place contre @{ $opponent }, avec la graine { $seed } : { $detail }
game-starts-failed = { $fault }. Il doit lire stdin et, pour chaque demande, écrire une ligne sur stdout puis vider le tampon
game-protocol-failed = { $fault }. N’écrivez que les réponses sur stdout, et continuez jusqu’à la fermeture de stdin
game-time-failed = { $fault }. Cherchez une boucle infinie, et videz le tampon après chaque réponse

## Names that are stored in English. A game’s own are in its folder.

name-seat-first = première
name-seat-second = deuxième
name-seat-third = troisième
name-seat-fourth = quatrième
name-seat-fifth = cinquième
name-seat-sixth = sixième
name-seat-seventh = septième
name-seat-eighth = huitième

name-fault-timeout = délai dépassé
name-fault-crash = plantage
name-fault-malformed = réponse mal formée
name-fault-illegal = coup interdit
name-fault-lie = mensonge
name-fault-protest = réclamation infondée
name-fault-memory = mémoire dépassée

name-check-accommodation = adaptation
name-check-builds = compilation
name-check-class-loads = chargement de la classe
name-check-starts = démarrage
name-check-protocol = protocole
name-check-confinement = confinement
name-check-exits = arrêt en fin de partie
name-check-time = temps de réponse
name-check-referee = arbitre
name-check-plays = partie complète
name-check-repeats = reproductibilité

name-ending-unfounded-protest = réclamation infondée
