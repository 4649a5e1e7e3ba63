## Starting

sandbox-cannot-run = il ne peut pas être lancé : { $reason }
sandbox-not-a-program = il n’a pas pu démarrer : ce n’est pas un programme pour cette machine
sandbox-no-interpreter = il n’a pas pu démarrer : son interpréteur est introuvable (vérifiez sa ligne #!, et qu’elle ne se termine pas par CRLF)
sandbox-start-denied = il n’a pas pu démarrer : permission refusée

## Ending

sandbox-ended = il { $exit }
sandbox-closed-output = il a fermé sa sortie
sandbox-kept-resuming = il se relançait sans cesse alors qu’il était suspendu hors de son tour

## Time

sandbox-no-reply = aucune réponse n’est arrivée en { FIGURE($timeout) }
sandbox-no-first-reply = aucune réponse n’est arrivée en { FIGURE($timeout) }, plus { FIGURE($startup) } pour démarrer
sandbox-budget-spent = il a épuisé son temps pour la partie entière, soit { FIGURE($budget) }
sandbox-does-not-read = { $timeout } (il ne lit pas son entrée)
sandbox-no-line-feed = { $timeout } (il a écrit { $output } sans retour à la ligne)
sandbox-wrote-nothing = { $timeout } (il n’a rien écrit du tout : vide-t-il son tampon de sortie après chaque réponse ?)
sandbox-too-few-lines = { $timeout } (il n’a écrit que { $lines } des { $expected } lignes d’une réponse)
sandbox-still-running = il tournait encore au bout de { FIGURE($limit) }

## Other limits

sandbox-reply-too-long = sa réponse dépasse la limite de 4 Kio : { $reply }
sandbox-over-tasks = il a dépassé sa limite de { $tasks } fils d’exécution et processus
sandbox-over-memory = il a dépassé sa limite de { $mib } Mio de mémoire
sandbox-over-disk = il a dépassé sa limite de { $mib } Mio de fichiers
sandbox-over-files = il a dépassé sa limite de { $files } fichiers

## What a machine lacks

sandbox-no-listener = la compilation a besoin d’un écouteur seccomp, mais joute tourne déjà sous un autre, comme dans WSL2 en réseau miroir, et un espace de noms utilisateur ne peut pas le remplacer ({ $cause }). Dans WSL2, écrivez networkingMode=nat dans .wslconfig ; ailleurs, autorisez les espaces de noms utilisateur
sandbox-limit-signals = Avant Linux 6.12, un signal ne peut viser que le premier processus d’un robot ou son groupe entier. Un script doit lancer son robot avec `exec`, sans quoi `abort` passe pour une erreur de segmentation et Go peut se bloquer.
sandbox-limit-moves = Avant Linux 5.19, un robot ne peut ni déplacer ni lier un fichier d’un dossier à un autre. Une compilation peut en déplacer un.
sandbox-limit-all-moves = Avant Linux 5.19 et sous un autre écouteur seccomp, aucun fichier ne peut changer de dossier : un robot en Rust qui utilise une bibliothèque échoue donc avec "Invalid cross-device link".
sandbox-limit-shared-memory = Les espaces de noms utilisateur sont interdits ici : un robot n’a donc pas de /dev/shm, et les verrous du module multiprocessing de Python échouent avec "Permission denied".

## A referee that is a program

sandbox-referee-failed = l’arbitre est tombé en panne : { $cause }
sandbox-referee-error = { $explanation } : { $error }
sandbox-referee-stderr =
    La sortie d’erreur de l’arbitre indique :
    { $evidence }
sandbox-referee-left = il { $exit } avant la fin de la partie
sandbox-referee-silent = il n’a rien écrit pendant { FIGURE($limit) }. Vide-t-il son tampon de sortie, et n’attend-il que ce qu’il a demandé ?
sandbox-referee-slow = il a dépassé la limite de { FIGURE($limit) } pour une partie
sandbox-referee-long-line = il a écrit une ligne qui dépasse la limite de { $mib } Mio
sandbox-referee-flood = il a écrit plus que la limite de { $mib } Mio en une partie
