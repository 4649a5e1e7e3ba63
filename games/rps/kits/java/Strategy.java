import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** What to play. */
final class Strategy {
    enum Move { ROCK, PAPER, SCISSORS }

    record Round(Move mine, Move theirs, int myGain, int theirGain) {}

    /** The rounds are those played so far, oldest first. */
    record Match(int[][] payoff, String side, String name, String opponent, List<Round> rounds) {
        int gain(Move mine, Move theirs) {
            return payoff[mine.ordinal()][theirs.ordinal()];
        }
    }

    private final Random random;

    Strategy(Random random) {
        this.random = random;
    }

    Move chooseMove(Match match) {
        List<Round> rounds = match.rounds();
        List<Move> moves = List.of(Move.values());
        if (rounds.isEmpty()) {
            return moves.get(random.nextInt(moves.size()));
        }
        // Expect the opponent to play each move as often as it has so far.
        // A first improvement: look at its last few moves only.
        Move expected = rounds.get(random.nextInt(rounds.size())).theirs();
        return Collections.max(moves, Comparator.comparingInt(move -> match.gain(move, expected)));
    }
}
