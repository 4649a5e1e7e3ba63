terminal-wins = { $name } l’emporte
terminal-draw = Partie nulle
terminal-draw-between = Égalité entre { $names }
terminal-and = { $first } et { $next }
terminal-void = Partie annulée
