import java.util.List;
import java.util.Random;

/** It needs no test library: a failed check ends it with an error. */
public final class StrategyTest {
    private StrategyTest() {}

    public static void main(String[] args) {
        itIsAFriendToAFriend();
    }

    private static void itIsAFriendToAFriend() {
        int[][] payoff = {{3, 0}, {5, 1}};
        Strategy.Round round = new Strategy.Round(Strategy.Move.FOE, Strategy.Move.FRIEND, 5, 0);
        Strategy.Match match = new Strategy.Match(payoff, "a", "ada", "bob", List.of(round));
        assertEquals(Strategy.Move.FRIEND, new Strategy(new Random(1)).chooseMove(match));
    }

    private static void assertEquals(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }
}
