runner-builds = il compile ; le journal est dans { $log }
runner-needs-no-build = il n’a pas besoin d’être compilé
runner-out-of-time = il a épuisé le temps accordé aux épreuves d’admission, soit { FIGURE($budget) }. Répondez plus vite : le délai est prévu pour une réponse lente, pas pour toutes
runner-wrote-nothing = { $timeout } (il n’a rien écrit du tout)

## Advice

runner-advice-busy = Cherchez une boucle infinie, ou un calcul trop long
runner-advice-stuck = Cherchez une boucle infinie, ou une lecture qui attend plus de données qu’il n’en a été envoyé
runner-advice-keep-reading = Il doit lire stdin en boucle, et répondre à chaque demande jusqu’à la fermeture de stdin
runner-advice-silent = Il n’a rien écrit sur stderr. Écrivez-y des traces pour voir jusqu’où il va
runner-advice-stdout = N’écrivez que les réponses sur stdout, et vos traces sur stderr
runner-advice-flush =
    Répondez à chaque demande avant de lire la suivante. Terminez la réponse par un retour à la ligne, puis videz le tampon{ $language ->
        [c]  : appelez fflush(stdout) après printf
        [cpp]  : écrivez std::cout << reponse << std::endl, ou appelez fflush(stdout) après printf
        [csharp]  : appelez Console.WriteLine(reponse), puis Console.Out.Flush()
        [go]  : appelez fmt.Println(reponse), ou Flush() sur un bufio.Writer
        [haskell]  : appelez hFlush stdout après putStrLn
        [java]  : appelez System.out.println(reponse), puis System.out.flush(), ou flush() sur votre propre flux
        [javascript]  : appelez console.log(reponse) à chaque événement "line" de readline, sans attendre la fin de l’entrée
        [lua]  : appelez io.stdout:flush() après print
        [php]  : écrivez echo $reponse, PHP_EOL; puis fflush(STDOUT); et n’appelez pas ob_start()
        [python]  : écrivez print(reponse, flush=True)
        [python2]  : appelez sys.stdout.flush() après print, et lisez avec sys.stdin.readline(), car une boucle sur sys.stdin lit en avance
        [ruby]  : écrivez $stdout.sync = true
        [rust]  : appelez println!, ou flush() sur un BufWriter
        [shell]  : utilisez echo, et lancez tout filtre sans tampon, comme avec sed -u ou stdbuf -oL
       *[other] {""}
    }

## Confinement

runner-confinement-rule = Un robot confiné ne peut lire que son propre dossier, n’écrit que dans $TMPDIR et n’a pas accès au réseau
runner-perhaps-confinement = Il se peut qu’il n’échoue que confiné, comme c’était le cas ici. { $rule }
runner-writes-in-folder = il n’échoue que confiné, parce qu’il écrit dans son propre dossier. { $rule }
runner-writes-and-fails = il écrit dans son propre dossier. { $rule }. Même quand on le lui permet, il échoue à l’épreuve « { NAME("check", $check) } » : { $detail }
runner-was-denied = un accès lui a été refusé : il n’échoue donc sans doute que confiné. { $rule } ; --sandbox off lève ces restrictions

## Texts that only stored results still use

runner-maybe-confinement = { $detail }. S’il n’échoue que confiné, comme c’était le cas ici : { $rule }

## Trying a game’s referee

runner-referee-plays = { $name } joue une partie entière contre lui-même
runner-referee-player-failed = { $name } a échoué dans une partie contre lui-même : { $detail }
runner-referee-no-player = le jeu n’a pas de robot maison, donc aucune partie normale n’a été essayée ; nommez un robot après le jeu
runner-referee-silent-bot = un robot qui ne répond jamais
runner-referee-crashing-bot = un robot qui plante aussitôt
runner-referee-babbling-bot = un robot qui répond toujours { $line }
runner-referee-mishandled = avec { $bot } à { $seat ->
        [every] chaque
       *[other] la { NAME("seat", $seat) }
    } place, { $cause }
runner-referee-rewarded = l’arbitre a déclaré ce robot vainqueur, alors qu’il était le seul en faute
runner-referee-withstood = l’arbitre a mené à bien { $matches ->
        [one] la partie
       *[other] les { $matches } parties
    }
runner-referee-repeats = la même graine et les mêmes réponses donnent la même partie
runner-referee-differs =
    la même graine et les mêmes réponses ont donné une autre partie : une partie ne peut donc pas être rejouée. Tirez tout le hasard de la graine.
    D’abord : { $first }
    Ensuite : { $second }

## Progress

runner-collecting = Récupération des robots
runner-building = Compilation des robots
