## Faults. The protocol’s words, such as miss and ok, are the same in every language.

battleship-sent-shot = "{ $shot }" (tir n° { $number })
battleship-expected-cell = une case de A1 à J10
battleship-expected-answer = "miss", "hit", "sunk" ou "won"
battleship-expected-ok = "ok"
battleship-unfounded-protest = il a répondu { $reply }, alors que les réponses de son adversaire correspondent à une flotte conforme
battleship-lie = à "{ $shot }" (tir n° { $number }), il a répondu "{ $answer }", ce qu’aucune flotte conforme ne permet : { $why }
battleship-later-fault = { $first } ; puis, { NAME("fault", $kind) } : { $detail }

## Why no legal fleet could have given an answer

battleship-water-became-ship = un tir précédent sur cette case était tombé à l’eau
battleship-repeat-did-damage = un second tir sur la même case ne fait aucun dégât
battleship-touches-sunk-ship = cette case borde le navire coulé { $ship }, or les navires ne doivent pas se toucher
battleship-diagonal-to-hit = { $hit } a aussi été touchée, or les navires sont droits et ne se touchent pas par un coin
battleship-no-such-ship = le navire serait { $ship }, alors que ceux à flot ont pour longueurs { $lengths }
battleship-won-too-early = des navires de longueurs { $lengths } sont encore à flot
battleship-won-withheld = c’était le dernier navire, il fallait donc répondre "won"
battleship-never-sunk = le navire touché en { $hits } n’est pas coulé, mais aucun de ceux à flot (longueurs { $lengths }) ne peut s’y prolonger
battleship-hits-uncovered = aucune disposition des navires à flot (longueurs { $lengths }) ne couvre les cases touchées { $hits }
battleship-no-room = les tirs à l’eau et les navires coulés ne laissent pas de place à des navires de longueurs { $lengths }

## Admission

battleship-in-sweep = au balayage n° { $number }, { $complaint }
battleship-all-misses = il a répondu "miss" aux { $shots } tirs
battleship-ships-shown = ses propres réponses révèlent les navires { $ships }, et il en a déclaré { $sunk } { $sunk ->
        [one] coulé
       *[other] coulés
    }
battleship-needs-turns = il n’accepte aucun tir hors de son tour, sa flotte n’a donc été observée qu’en partie réelle
battleship-legal-fleet-passed =
    aucune flotte non conforme en { $sweeps } { $sweeps ->
        [one] balayage
       *[other] balayages
    } de la grille
battleship-legal-fleet-failed = { $complaint }. Une flotte se compose de navires droits de 5, 4, 3, 3 et 2 cases, qui ne se touchent pas, même par un coin
battleship-fixed-fleet-unmeasured = non mesuré, car il a menti à chaque balayage
battleship-fixed-fleet-figures = sous des tirs au hasard, il est touché en moyenne au tir { FIGURE($mean) } et tient { FIGURE($lasted) } tirs ; toute flotte immobile donne { FIGURE($expected) } ± { FIGURE($deviation) }, et { FIGURE($usual) }
battleship-fixed-fleet-failed = sa flotte se déplace probablement : { $figures }
battleship-lie-in-sweep = { $lie }. Au total, { $evidence }
battleship-true-answers-passed = toutes ses réponses correspondent à une flotte conforme
battleship-true-answers-advice = Répondez "hit" tant qu’un navire flotte, "sunk" pour sa dernière case, et "won" pour le dernier navire
battleship-no-false-protest-passed = il perd contre un adversaire honnête sans faire de réclamation
battleship-no-false-protest-advice = Ne réclamez que pour une case hors de la grille ou une réponse impossible

## Admission: an opponent that misbehaves

battleship-probe = il a reçu { $sent } ; { $reaction }
battleship-sent-bad-coordinates = "K3", puis "B11"
battleship-sent-nonsense = "hello"
battleship-sent-unasked-answer = "hit" avant tout tir
battleship-sent-only-misses = "miss" à chaque tir
battleship-sent-early-won = "won" dès son premier tir
battleship-protests = il fait une réclamation : { $reply }
battleship-carries-on = il continue, et sa dernière réponse est { $reply }
battleship-takes-the-win = il accepte la victoire et s’arrête
battleship-hung = il se bloque : { $detail }
battleship-crashed = il plante : { $detail }
battleship-protest-advice = Répondez "cheater" à tout message absurde
battleship-closed-exits = il s’arrête quand son entrée est fermée
battleship-closed-hangs = il se bloque quand son entrée est fermée. Arrêtez-vous dès qu’une lecture de stdin ne renvoie rien
battleship-closed-crashes = il plante quand son entrée est fermée : il { $exit }. Arrêtez-vous dès qu’une lecture de stdin ne renvoie rien

## The AFUP form

battleship-afup-no-script = le règlement de l’AFUP exige { $script } à la racine du rendu
battleship-afup-vendor = le règlement de l’AFUP interdit le dossier vendor : les bibliothèques viennent de composer.json
battleship-afup-other-tool = le règlement de l’AFUP n’admet que composer comme outil de construction : retirez { $file }

## Texts that only stored results still use

battleship-true-answers-failed = { $lie }. Répondez "hit" tant qu’un navire flotte, "sunk" pour sa dernière case, et "won" pour le dernier navire
battleship-no-false-protest-failed = { $protest }. Ne réclamez que pour une case hors de la grille ou une réponse impossible
battleship-hangs = il se bloque : { $detail }. Répondez "cheater" à tout message absurde
battleship-crashes = il plante : { $detail }. Répondez "cheater" à tout message absurde

## Names that are stored in English

name-game-battleship = Bataille navale
name-unit-hits = cases touchées
name-check-legal-fleet = flotte conforme
name-check-fixed-fleet = flotte immobile
name-check-true-answers = réponses sincères
name-check-no-false-protest = pas de réclamation infondée
name-check-bad-coordinate = case hors grille
name-check-nonsense = message absurde
name-check-unasked-answer = réponse sans tir
name-check-impossible-answers = réponses impossibles
name-check-early-won = victoire prématurée
name-check-input-closed = entrée fermée
name-ending-fleet-sunk = flotte coulée
name-ending-out-of-shots = tirs épuisés
name-ending-founded-protest = réclamation fondée
