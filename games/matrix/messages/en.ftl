### These ids were released with Rock-Paper-Scissors, and stored results have them.

## Faults

rps-sent = "{ $line }" for round { $round }

## PHP classes

rps-word-on-line = `{ $word }` on line { $line }
rps-forbidden-code-passed = no die, exit, throw or signal function
rps-forbidden-code-failed = { $file } has { $places }. The rules forbid ending the process, throwing and signals: return a move instead
rps-class-name-passed = getName() gives { $name }
rps-class-name-failed = getName() gives { $name }, not { $expected }; do not override it
rps-class-missing = { $file } must declare the class { $name }Player, extending Player, in the namespace Hackathon\PlayerIA
rps-try-php-7 = A class written for PHP 7 may need PHP 7.4: try --php PATH
