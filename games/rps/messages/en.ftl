rps-sent = "{ $line }" for round { $round }
rps-expected = rock, paper or scissors
