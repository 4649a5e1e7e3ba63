## Faults

filler-sent = le plateau et sa pièce n° { $number }
filler-expected = un coup tel que "{ $example }"
filler-illegal = il a répondu { $reply } : { $why }
filler-illegal-without-wrap = il a répondu { $reply } : { $why } (ce coup est permis avec les règles "wrap")
filler-off-the-map = une case pleine sort du plateau, ligne { $row }, colonne { $column }
filler-on-opponent = une case pleine recouvre une case adverse, ligne { $row }, colonne { $column }
filler-on-wall = une case pleine recouvre un mur, ligne { $row }, colonne { $column }
filler-contacts = la pièce doit recouvrir exactement une case du joueur, et elle en recouvre { $contacts }

## Admission

filler-nothing-fitted = aucune pièce ne tenait sur cette carte
filler-places-passed = il pose des pièces
filler-places-advice = Vérifiez l’ordre des deux nombres, et qu’il lit bien le format de cette école
filler-gave-up =
    il a abandonné alors qu’un coup était possible : { $fault }
    Essayez chaque case de la pièce sur chacune de vos cases
filler-finds-moves-passed = il a continué tant qu’un coup était possible
filler-negative-passed = il pose une pièce dont le cadre dépasse du bord
filler-negative-failed = il a reçu un plateau où sa seule case est le coin supérieur gauche, et la pièce ... au-dessus de .** ; la réponse attendue était "{ $expected }", mais { $detail }. Les cases vides du cadre peuvent sortir du plateau
filler-exits-passed = il s’arrête quand son entrée est fermée
filler-exits-failed = à la fermeture de son entrée, il { $exit }. Arrêtez-vous dès qu’une lecture de stdin ne renvoie rien

## Texts that only stored results still use

filler-places-failed = { $fault }. Vérifiez l’ordre des deux nombres, et qu’il lit bien le format de cette école
filler-finds-moves-failed = il a abandonné alors qu’un coup était possible, { $fault }. Essayez chaque case de la pièce sur chacune de vos cases

## Names that are stored in English

name-unit-pieces = pièces
name-unit-cells = cases
name-check-places-a-piece = pose d’une pièce
name-check-finds-moves = recherche des coups
name-check-negative-coordinates = coordonnées négatives
name-ending-no-room-left = plus aucune place
