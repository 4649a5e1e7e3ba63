dilemma-expected = "friend" ou "foe"
dilemma-legend = o signifie "friend", et X signifie "foe".
dilemma-typing-hint = Tapez fr ou fo.

name-game-prisoner-s-dilemma = Dilemme du prisonnier
