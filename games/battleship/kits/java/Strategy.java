import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Where to hide the fleet, and where to shoot. */
final class Strategy {
    /** Both count from 0. */
    record Cell(int column, int row) {
        boolean touches(Cell other) {
            return Math.abs(column - other.column) <= 1 && Math.abs(row - other.row) <= 1;
        }
    }

    enum Answer { MISS, HIT, SUNK }

    static final int SIZE = 10;
    static final List<Cell> GRID = IntStream.range(0, SIZE * SIZE).mapToObj(n -> new Cell(n % SIZE, n / SIZE)).toList();
    private static final int[] SHIP_LENGTHS = {5, 4, 3, 3, 2};

    private final Random random;

    Strategy(Random random) {
        this.random = random;
    }

    /** The answers are to each of your shots so far. Their shots are the opponent's, oldest first. */
    Cell chooseShot(Map<Cell, Answer> answers, List<Cell> theirShots) {
        List<Cell> untried = GRID.stream().filter(cell -> !answers.containsKey(cell)).toList();
        // A first improvement: prefer the cells next to a hit.
        return untried.isEmpty() ? GRID.get(0) : untried.get(random.nextInt(untried.size()));
    }

    /** Straight ships that do not touch, even at a corner. */
    List<List<Cell>> placeFleet() {
        List<List<Cell>> fleet = new ArrayList<>();
        while (fleet.size() < SHIP_LENGTHS.length) {
            List<Cell> ship = randomShip(SHIP_LENGTHS[fleet.size()]);
            if (fleet.stream().flatMap(List::stream).noneMatch(cell -> ship.stream().anyMatch(cell::touches))) {
                fleet.add(ship);
            }
        }
        return fleet;
    }

    private List<Cell> randomShip(int length) {
        int line = random.nextInt(SIZE);
        int start = random.nextInt(SIZE - length + 1);
        boolean across = random.nextBoolean();
        return IntStream.range(start, start + length)
                .mapToObj(step -> across ? new Cell(step, line) : new Cell(line, step))
                .toList();
    }
}
