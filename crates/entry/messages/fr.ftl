## Ce qui ne va pas dans une liste de participants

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
