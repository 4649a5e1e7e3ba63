terminal-wins = { $name } wins
terminal-draw = A draw
terminal-draw-between = A draw between { $names }
terminal-and = { $first } and { $next }
terminal-void = Void
