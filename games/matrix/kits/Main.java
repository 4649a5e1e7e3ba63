import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** The protocol: one line in, one line out. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        String seed = System.getenv("JOUTE_SEED");
        Random random = seed == null ? new Random() : new Random(Long.parseUnsignedLong(seed));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Strategy strategy = new Strategy(random);
        Strategy.Match match = null;

        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.trim().split(" ");
            if (words[0].equals("start")) {
                match = readStart(words);
            } else if (words[0].equals("round")) {
                match.rounds().add(readRound(words));
            } else {
                break;
            }
            System.out.println(strategy.chooseMove(match).name().toLowerCase(Locale.ROOT));
            System.out.flush();
        }
    }

    private static Strategy.Match readStart(String[] words) {
        Map<String, String> values = new HashMap<>();
        for (int i = 1; i < words.length; i++) {
            String[] pair = words[i].split("=", 2);
            values.put(pair[0], URLDecoder.decode(pair[1], StandardCharsets.UTF_8));
        }
        int[] gains = Arrays.stream(values.get("payoff").split(",")).mapToInt(Integer::parseInt).toArray();
        int moves = Strategy.Move.values().length;
        int[][] payoff = new int[moves][];
        Arrays.setAll(payoff, row -> Arrays.copyOfRange(gains, row * moves, (row + 1) * moves));
        return new Strategy.Match(
                payoff, values.get("side"), values.get("name"), values.get("opponent"), new ArrayList<>());
    }

    private static Strategy.Round readRound(String[] words) {
        return new Strategy.Round(
                readMove(words[1]), readMove(words[2]), Integer.parseInt(words[3]), Integer.parseInt(words[4]));
    }

    private static Strategy.Move readMove(String word) {
        return Strategy.Move.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
