import java.util.List;
import java.util.Optional;

/** It needs no test library: a failed check ends it with an error. */
public final class StrategyTest {
    private StrategyTest() {}

    public static void main(String[] args) {
        theBoxMayLieOffTheBoard();
    }

    private static void theBoxMayLieOffTheBoard() {
        Strategy.Square[][] board = {{Strategy.Square.MINE, Strategy.Square.FREE, Strategy.Square.THEIRS}};
        List<Strategy.Cell> piece = List.of(new Strategy.Cell(0, 1), new Strategy.Cell(0, 2));
        Strategy.Turn turn = new Strategy.Turn(board, piece, 1, 3, List.of(), true);
        assertEquals(Optional.of(new Strategy.Cell(0, -1)), new Strategy().chooseMove(turn));
    }

    private static void assertEquals(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }
}
