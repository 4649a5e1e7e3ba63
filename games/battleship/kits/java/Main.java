import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The Battleship protocol: one line in, one line out. */
public final class Main {
    private static final Map<String, Strategy.Answer> ANSWERS = Map.of(
            "miss", Strategy.Answer.MISS,
            "hit", Strategy.Answer.HIT,
            "sunk", Strategy.Answer.SUNK,
            "won", Strategy.Answer.SUNK);

    private final Strategy strategy;
    private final Map<String, Strategy.Cell> cells = new HashMap<>();
    /** Each ship holds the cells that are not hit yet. */
    private final List<List<Strategy.Cell>> fleet = new ArrayList<>();
    private final Map<Strategy.Cell, Strategy.Answer> answers = new LinkedHashMap<>();
    private final List<Strategy.Cell> theirShots = new ArrayList<>();
    private Strategy.Cell shot;

    private Main(Strategy strategy) {
        this.strategy = strategy;
        Strategy.GRID.forEach(cell -> cells.put(spell(cell), cell));
        strategy.placeFleet().forEach(ship -> fleet.add(new ArrayList<>(ship)));
    }

    public static void main(String[] args) throws IOException {
        String seed = System.getenv("JOUTE_SEED");
        Random random = seed == null ? new Random() : new Random(Long.parseUnsignedLong(seed));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Main bot = new Main(new Strategy(random));

        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println(bot.reply(line.trim()));
            System.out.flush();
        }
    }

    private String reply(String message) {
        if (message.equals("your turn")) {
            shot = strategy.chooseShot(answers, theirShots);
            return spell(shot);
        }
        if (shot != null && ANSWERS.containsKey(message)) {
            answers.put(shot, ANSWERS.get(message));
            shot = null;
            return "ok";
        }
        return cells.containsKey(message) ? takeShot(cells.get(message)) : "cheater: that message makes no sense";
    }

    private String takeShot(Strategy.Cell cell) {
        theirShots.add(cell);
        for (List<Strategy.Cell> ship : fleet) {
            if (ship.remove(cell)) {
                if (!ship.isEmpty()) {
                    return "hit";
                }
                return fleet.stream().allMatch(List::isEmpty) ? "won" : "sunk";
            }
        }
        return "miss";
    }

    private static String spell(Strategy.Cell cell) {
        return Character.toString('A' + cell.column()) + (cell.row() + 1);
    }
}
