rps-expected = rock, paper or scissors
rps-legend = A capital wins.
rps-typing-hint = Type r, p or s.
