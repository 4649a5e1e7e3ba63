## Archives and notebooks

entry-zip-too-large = l’archive dépasse la limite de 20 Mio
entry-zip-unreadable = l’archive est illisible ("{ $cause }") ; refaites-la, au format zip et sans mot de passe
entry-zip-path-leaves = l’archive contient un chemin qui en sort : { $name }
entry-zip-link = l’archive contient un lien, { $name } ; mettez-y le fichier lui-même
entry-zip-too-many-files = l’archive dépasse la limite de 10 000 fichiers, ou de 64 niveaux de dossiers
entry-zip-unpacks-too-large = une fois décompressée, l’archive dépasse la limite de 200 Mio
entry-archive-format = joute ne sait pas lire un fichier .{ $format } ; rendez un zip ou un tar
entry-archives-too-deep = il contient des archives imbriquées sur plus de trois niveaux ; rendez un seul zip du dossier du robot
entry-whole-class = c’est l’archive Moodle d’une classe entière, et non un seul rendu ; donnez-la à `joute run`
entry-notebook-unreadable = le notebook est illisible ("{ $cause }") ; téléchargez-le de nouveau au format .ipynb
entry-notebook-too-large = le notebook dépasse la limite de 20 Mio ; effacez ses sorties

## Finding what to run

entry-empty = il ne contient aucun fichier
entry-nothing-to-run = joute n’y a trouvé aucun programme, seulement { $files }. Rendez le code source du robot, ou ajoutez un { $manifest } avec une ligne telle que run = "ruby bot.rb"
entry-unknown-file = { $name } n’est ni un code source, ni un script, ni un notebook, ni une archive que joute reconnaît. Si c’est un programme, appliquez-lui `chmod +x`
entry-unknown-upload = { $name } n’est ni un code source, ni un script, ni un notebook, ni une archive que joute reconnaît. Donnez-lui son extension, par exemple .py, ou une première ligne qui commence par #!
entry-too-many-candidates = il contient { $count } programmes. S’il s’agit de plusieurs concurrents, nommez-les un par un ; sinon, indiquez lequel est le robot, avec `run` dans un { $manifest }
entry-several-speak = { $labels } respectent tous le protocole ; ne gardez que le robot, ou indiquez-le avec `run` dans un { $manifest }
entry-several-programs = le robot peut être n’importe lequel de ces programmes : { $labels }, et aucun ne peut être essayé confiné sur ce système ; indiquez-le avec `run` dans un { $manifest }
entry-none-speaks =
    aucun de ces programmes ne respecte le protocole : { $labels }. Indiquez lequel est le robot, avec `run` dans un { $manifest }, et joute le testera en entier.
    { $faults }
entry-candidate = { $label } : { $fault }
entry-name-not-utf8 = le nom du fichier n’est pas en UTF-8 ; renommez-le
entry-bad-manifest = { $manifest } contient une erreur à la ligne { $line } : "{ $problem }"
entry-takes-no-arguments = il ne peut pas recevoir d’arguments, car ce n’est pas un programme autonome : c’est joute qui l’appelle
entry-takes-no-environment = une classe ne peut pas recevoir d’environnement ; retirez `env`
entry-bad-variable = { $name } ne peut pas figurer dans l’environnement d’un robot. Un nom se compose de lettres, de chiffres et de _, et ne commence ni par un chiffre ni par { $prefix }
entry-argument-with-nul = un argument ou une variable contient un caractère NUL, qu’aucun programme ne peut recevoir
entry-arguments-too-long = les arguments ou les variables dépassent la limite de { $limit } Kio
entry-command-empty = la commande d’un robot est vide
entry-command-unreadable = { $command } n’est ni un chemin existant, ni une commande : "{ $problem }"
entry-command-not-executable = sa commande commence par { $word }, qui n’est pas exécutable ; appliquez-lui `chmod +x`
entry-command-missing = sa commande commence par { $word }, qui n’existe pas

## Builds

entry-build-log =
    { $cause }
    Le journal de la compilation est dans { $log }
entry-step-error =
    il ne compile pas : { $error }
    `{ $command }` a échoué : { $cause }, en indiquant :
    { $evidence }
entry-step-output =
    `{ $command }` a échoué : { $cause }, en indiquant :
    { $evidence }
entry-step-failed-silently = `{ $command }` a échoué : { $cause }
entry-step-timed-out = il a pris plus de { FIGURE($limit) }
entry-manifest-is-link = { $manifest } est un lien ; mettez-y le fichier lui-même
entry-no-executable = la compilation n’a produit aucun exécutable

## What was done to make an entry run

entry-without-werror = il a été compilé sans -Werror, car un avertissement du compilateur de cette machine arrêtait la compilation
entry-without-sanitizers = il a été compilé sans -fsanitize, qui demande plus de mémoire que n’en a un robot confiné
entry-as-on-a-mac = il ne compile que comme sur un Mac : il a donc reçu les en-têtes de macOS, des noms de fichiers insensibles à la casse, et ses bibliothèques dans n’importe quel ordre
entry-built-before-failure = sa compilation a échoué, mais seulement après avoir produit le robot
entry-compiled-ahead = sa commande, `{ $tool } run`, ne peut pas écrire là où tourne un robot confiné : il a donc été compilé une fois à l’avance
entry-java-renamed = son fichier a été renommé { $name }, d’après sa classe publique
entry-other-versions = les versions de son requirements.txt ne s’installent pas ici : il a donc reçu les plus récentes
entry-without-libraries = ses bibliothèques n’ont pas pu être installées, et il utilise donc celles de cette machine : { $cause }
entry-chosen-by-trial = parmi ses programmes, { $label } a été retenu, car il respecte le protocole
entry-chosen-by-name = parmi ses programmes, { $label } a été retenu, d’après son nom
entry-found-inside = son robot a été trouvé dans { $label }

## What an entry’s files say of its failure

entry-lfs-pointer = { $file } n’est qu’un pointeur Git LFS vers le vrai fichier. Lancez `git lfs pull` avant de rendre votre travail, ou versionnez ce fichier sans LFS
entry-empty-submodule = { $folder } est un sous-module git qui n’a jamais été récupéré, et qui est donc vide. Lancez `git submodule update --init` avant de rendre votre travail, ou versionnez ses fichiers
entry-empty-folder = { $folder } est vide, comme un sous-module git non récupéré. Rendez aussi ses fichiers
entry-file-beside = il a besoin de { $file }, qui se trouve à côté de lui, mais un rendu d’un seul fichier est lancé seul. Rendez un dossier ou un zip qui contient les deux
entry-foreign-executable = { $file } a été compilé pour { $system }, et ne peut pas tourner ici. Rendez son code source
entry-sanitizer-confined = il a été compilé avec -fsanitize, qui demande plus de mémoire que n’en a un robot confiné. Compilez-le sans cette option

## The machine’s tools

entry-tool-missing = { $tool } n’est pas installé, ou pas dans le PATH ; installez-le
entry-tool-in-package = { $tool } n’est pas installé, ou pas dans le PATH ; installez-le (sur Debian ou Ubuntu, `apt install { $package }`)
entry-tool-by-command = { $tool } n’est pas installé, ou pas dans le PATH ; installez-le (par exemple avec `{ $command }`) et ajoutez-le au PATH
entry-tool-not-selected = { $tool } n’est pas installé : le PATH ne contient que le relais d’un gestionnaire de versions ; choisissez une version qui le fournit, par exemple avec `pyenv global`
entry-tool-unusable = { $path } ne fonctionne pas comme { $tool } : { $cause }

## PHP classes

entry-no-own-class = { $folder } ne contient ni { $student }{ $suffix }, ni une unique classe absente des autres dépôts ; nommez le fichier lui-même, ou indiquez-le dans la colonne `file` de la liste
entry-class-does-not-load = PHP n’a pas pu charger la classe : { $cause }, en indiquant { $output }
entry-class-not-loaded =
    PHP n’a pas pu charger la classe : { $cause }
    { $evidence }
entry-exited = il s’est arrêté

## Python 2

entry-python-2 = il est exécuté en tant que Python 2, avec Python 2.7
entry-python-2-translated = il semble écrit en Python 2, mais aucun Python 2.7 ne peut l’exécuter ici : il est donc traduit en Python 3, ce qui peut changer son jeu ou le faire échouer. Mettez un python2.7 dans le PATH (`micromamba create -p ./py27 -c conda-forge python=2.7` en installe un), ou portez-le en Python 3

## Repositories

entry-bad-row = sa ligne de la liste doit indiquer un dépôt, et l’éventuel fichier doit s’y trouver
entry-not-our-clone = { $folder } existe déjà, et n’est pas un clone créé par joute ; déplacez-le
entry-not-a-repository = { $text } n’est ni un dépôt ni un commit
entry-no-branch = le dépôt n’a aucune branche : rien n’y a été poussé
entry-no-default-branch = la branche par défaut du dépôt n’existe pas ; indiquez l’une de celles-ci dans la colonne `commit` de la liste : { $branches }
entry-checkout-has-pointers = le clone contient des pointeurs Git LFS à la place de gros fichiers, comme { $file } ; installez git-lfs, lancez `git lfs install`, supprimez ce clone et recommencez
entry-no-such-commit = le dépôt n’a pas de commit { $wanted } ; pour une étiquette ou une branche de ce nom, faites-le précéder de refs/tags/ ou de refs/heads/
entry-no-such-revision = le dépôt n’a ni commit, ni branche, ni étiquette { $wanted }
entry-ambiguous-commit = plusieurs commits commencent par { $hash } ; écrivez-le en entier
entry-file-leaves = { $file } mène hors du dépôt
entry-no-such-file = le dépôt ne contient pas { $file }
entry-step-failed = `{ $command }` a échoué : { $cause }, en indiquant { $output }

## Texts that only stored results still use

entry-no-program = le dossier ne contient ni { $manifest }, { $scripts }Makefile ou Cargo.toml, ni un programme unique ; ajoutez un { $manifest } avec une ligne telle que run = "python3 main.py"
entry-not-a-program = { $name } n’est ni exécutable, ni un fichier .py, .php, .js, .jar ou .zip ; si c’est un programme, appliquez-lui `chmod +x`
entry-build-failed = { $cause }. Le journal de la compilation est dans { $log }
entry-several-executables = la compilation a produit { $paths } ; indiquez lequel est le robot, avec `run` dans un joute.toml

## What is wrong with a roster

entry-roster-line = liste des participants, ligne { $line } : { $problem }
entry-roster-not-text = ce fichier n’est pas du texte brut ; enregistrez-le en UTF-8
entry-roster-no-repositories = aucune colonne ne s’intitule `dépôt` ; ajoutez-la
entry-roster-no-headings = aucune ligne ne porte les en-têtes `nom` et `dépôt` ; ajoutez-en une
entry-roster-several-cells = il y a plusieurs cellules ; ajoutez une ligne d’en-têtes, avec une colonne `nom`
entry-roster-same-heading = deux colonnes s’intitulent `{ $heading }` ; supprimez-en une
entry-roster-same-name = le nom { $name } figure déjà à la ligne { $first } ; gardez une seule de ces lignes, ou changez un des noms
entry-roster-too-long = la liste dépasse la limite de 1 000 participants
entry-roster-empty = la liste ne contient aucun nom
entry-roster-open-quote = une cellule s’étend sur plusieurs lignes ; un guillemet est-il resté ouvert ?
entry-roster-too-wide = il y a plus de { $width } cellules ; mettez entre guillemets celle qui contient le séparateur
entry-roster-no-name = cette ligne n’a pas de nom ; donnez-lui-en un, ou supprimez-la
