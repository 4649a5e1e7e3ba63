## A bot’s faults and its admission

external-lines =
    { $lines ->
        [one] une ligne
       *[other] { $lines } lignes
    }
external-legal-passed = l’arbitre n’a jugé interdit aucun de ses coups
external-never-asked = l’arbitre ne lui a jamais demandé de réponse, il n’a donc pas pu être testé
external-untested = il n’a pas pu être testé, ce dont il n’est pas tenu responsable, car { $cause }

## How a referee fails

external-mistake = la ligne { $number } de sa sortie est { $line }, alors que joute attendait { $expected }
external-endless = il a dépassé la limite de { $limit } demandes sans jamais terminer la partie
external-too-many-frames = il a envoyé plus que la limite de { $limit } images
external-exception =
    il a levé une exception :
    { $trace }

## What a protocol allows. Each follows "joute attendait".

external-expected-seat = une place de 0 à { $last }
external-expected-object = un seul objet JSON sur la ligne. Écrivez tout le reste sur stderr
external-expected-type = un "type" parmi "tell", "ask", "illegal", "frame" et "end"
external-expected-lines = dans "lines" une liste de chaînes sans retour à la ligne
external-expected-text = dans "{ $key }" une chaîne
external-expected-count = dans "expect" un entier de 0 à { $most }
external-expected-timeout = dans "timeout_ms" un nombre de 1 à { $most }
external-expected-numbers = dans "{ $key }" une liste de { $seats } nombres, un par place, chacun d’au plus mille milliards en valeur absolue
external-expected-header = un en-tête tel que [[VIEW] 2]
external-expected-request = dans NEXT_PLAYER_INFO une place, un nombre de lignes et un délai
external-expected-scores = dans SCORES une ligne PLACE SCORE pour chaque place
external-expected-command = ###Input PLACE, ###Output PLACE LIGNES ou ###End
external-expected-order = chaque place une fois, de la meilleure à la moins bonne, comme dans ###End 0 12

## Names that are stored in English

name-check-legal-moves = coups permis
name-ending-game-over = partie terminée
