dilemma-expected = friend or foe
dilemma-legend = o is friend, and X is foe.
dilemma-typing-hint = Type fr or fo.
