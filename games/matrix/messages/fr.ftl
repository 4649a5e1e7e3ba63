## Faults

rps-sent = "{ $line }" à la manche { $round }

## PHP classes

rps-word-on-line = `{ $word }` à la ligne { $line }
rps-forbidden-code-passed = ni `die`, ni `exit`, ni `throw`, ni fonction de signal
rps-forbidden-code-failed = { $file } contient { $places }. Le règlement interdit d’arrêter le processus, de lever une exception et d’utiliser des signaux : renvoyez plutôt un coup
rps-class-name-passed = getName() renvoie { $name }
rps-class-name-failed = getName() renvoie { $name } au lieu de { $expected } ; ne redéfinissez pas cette méthode
rps-class-missing = { $file } doit déclarer la classe { $name }Player, qui hérite de Player, dans l’espace de noms Hackathon\PlayerIA
rps-try-php-7 = Une classe écrite pour PHP 7 peut avoir besoin de PHP 7.4 : essayez --php CHEMIN

## Names that are stored in English

name-check-class-name = nom de la classe
name-check-forbidden-code = code interdit
name-ending-all-rounds-played = toutes les manches jouées
