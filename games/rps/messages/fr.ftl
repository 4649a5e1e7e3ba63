rps-expected = "rock", "paper" ou "scissors"
rps-legend = La majuscule l’emporte.
rps-typing-hint = Tapez r, p ou s.

name-game-rock-paper-scissors = Pierre-feuille-ciseaux
