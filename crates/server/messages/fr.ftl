## Pourquoi une demande est refusée

server-unknown-token = ce lien est incomplet, ou a été remplacé ; demandez-en un autre à l’organisateur
server-forbidden = ce lien ne le permet pas
server-not-found = cela n’existe pas ici
server-failed = le serveur a rencontré une erreur, et n’a rien modifié : { $cause }
server-bad-json = la demande est illisible : { $cause }

## Dépôts

server-deadline-passed = la date limite ({ $deadline }) est passée ; les dépôts sont clos, et c’est le dernier reçu à temps qui compte
server-started = le tournoi a commencé ; les dépôts sont clos, et c’est le dernier reçu à temps qui compte
server-removed = l’organisateur a retiré ce participant du concours
server-too-large = le fichier dépasse la limite de { $limit } Mio
server-over-quota = vos dépôts dépasseraient la limite de { $limit } Gio au total : c’est donc le dernier qui compte ; l’organisateur peut encore déposer pour vous
server-too-often =
    la limite est de { $limit } { $limit ->
        [one] dépôt
       *[other] dépôts
    } par heure ; réessayez dans { $minutes } min
server-busy = un dépôt précédent est encore en cours d’envoi ; attendez qu’il se termine
server-unnamed-file = donnez le nom du fichier, par exemple ?file=robot.zip
server-empty-file = le fichier est vide
server-cut-short = l’envoi a été interrompu, et le dépôt n’est pas conservé

## Décisions de l’organisateur

server-too-many-entries = cela dépasserait la limite de 1 000 participants
server-not-started = le tournoi n’a pas commencé : il n’y a aucune partie à rejouer
server-no-upload = rien n’a encore été déposé
server-bad-name = un nom tient sur une ligne, et compte de 1 à { $limit } caractères
server-name-taken = le nom « { $name } » est déjà pris ; choisissez-en un autre
server-bad-reason = indiquez un motif, sur une ligne d’au plus { $limit } caractères
server-ruling-in-file = cette décision vient du fichier du concours ; retirez-la de ce fichier, ou prenez-en une autre
server-extension-passed = cette date ({ $deadline }) est passée ; un délai supplémentaire doit se terminer dans le futur

## Entraînement

server-no-practice = ce concours ne propose pas de parties d’entraînement
server-no-such-opponent = aucun adversaire ne s’appelle « { $opponent } » ; choisissez parmi { $names }
server-too-many-practices =
    la limite est de { $limit } { $limit ->
        [one] partie
       *[other] parties
    } d’entraînement par heure ; réessayez dans { $minutes } min
server-still-practising = votre dernière partie d’entraînement n’est pas terminée ; attendez son résultat

## Pourquoi le serveur a interrompu son travail. $cause est le texte qu’affiche le terminal.

server-failure = joute s’est interrompu sur cette erreur : « { $cause } »
server-too-few =
    { $seats ->
        [2] il faut au moins deux participants pour un tournoi
       *[other] chaque partie compte { $seats } places : il faut donc au moins { $seats } participants
    } ; attendez des dépôts, ou ajoutez un robot comme @random au fichier du concours

## The ladder, the final and the marks

server-no-ladder = ce concours n’est pas un classement continu
server-not-frozen = le classement est encore ouvert ; figez-le d’abord
server-version-plays = la dernière version est admise et en jeu ; dans un classement continu, seule une version non admise peut être testée de nouveau
server-bad-finalists = une phase finale réunit de 2 à { $most } finalistes
server-ties-unplayed = seuls les duels déjà joués peuvent être dévoilés, soit { $played } pour l’instant
server-no-marks-yet = il n’y a pas encore de notes, car des parties restent à jouer
