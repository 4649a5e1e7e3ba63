import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** It needs no test library: a failed check ends it with an error. */
public final class StrategyTest {
    private StrategyTest() {}

    public static void main(String[] args) {
        itShootsAtTheLastUntriedCell();
    }

    private static void itShootsAtTheLastUntriedCell() {
        Strategy.Cell last = new Strategy.Cell(1, 6);
        Map<Strategy.Cell, Strategy.Answer> answers = new HashMap<>();
        Strategy.GRID.forEach(cell -> answers.put(cell, Strategy.Answer.MISS));
        answers.remove(last);
        assertEquals(last, new Strategy(new Random(1)).chooseShot(answers, List.of()));
    }

    private static void assertEquals(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }
}
