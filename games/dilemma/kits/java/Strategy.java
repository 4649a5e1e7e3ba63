import java.util.List;
import java.util.Random;

/** What to play. */
final class Strategy {
    enum Move { FRIEND, FOE }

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
        // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
        // A first improvement: stop forgiving an opponent that is never a friend.
        boolean wasFoe = !rounds.isEmpty() && rounds.get(rounds.size() - 1).theirs() == Move.FOE;
        return wasFoe && random.nextInt(4) != 0 ? Move.FOE : Move.FRIEND;
    }
}
