import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String greeting = input.readLine();
        boolean isFirst = greeting != null && greeting.startsWith("$$$ exec p1");
        Strategy strategy = new Strategy();

        for (String header = input.readLine(); header != null; header = input.readLine()) {
            boolean columnsFirst = header.startsWith("Anfield");
            String[] rows = readGrid(input, header, columnsFirst);
            String[] piece = readGrid(input, input.readLine(), columnsFirst);
            // There is no pass: a player with no legal move says anything, and is out.
            Strategy.Cell move = strategy.chooseMove(turn(rows, piece, isFirst)).orElse(new Strategy.Cell(0, 0));
            System.out.println(columnsFirst ? move.column() + " " + move.row() : move.row() + " " + move.column());
            System.out.flush();
        }
    }

    /** The rows under a header such as "Piece 2 3:", without their numbers. */
    private static String[] readGrid(BufferedReader input, String header, boolean columnsFirst) throws IOException {
        String[] words = header.split("[ :]");
        if (!words[0].equals("Piece")) {
            input.readLine(); // The numbers of the columns.
        }
        String[] rows = new String[Integer.parseInt(words[columnsFirst ? 2 : 1])];
        for (int row = 0; row < rows.length; row++) {
            String line = input.readLine().trim();
            rows[row] = line.substring(line.lastIndexOf(' ') + 1);
        }
        return rows;
    }

    private static Strategy.Turn turn(String[] rows, String[] piece, boolean isFirst) {
        Strategy.Square[][] board = new Strategy.Square[rows.length][rows[0].length()];
        for (int row = 0; row < rows.length; row++) {
            String line = rows[row];
            Arrays.setAll(board[row], column -> square(line.charAt(column), isFirst));
        }
        return new Strategy.Turn(board, find(piece, "*O"), piece.length, piece[0].length(), find(rows, "as"), isFirst);
    }

    private static Strategy.Square square(char symbol, boolean isFirst) {
        return switch (symbol) {
            case '.' -> Strategy.Square.FREE;
            case 'O', 'o', '@', 'a' -> isFirst ? Strategy.Square.MINE : Strategy.Square.THEIRS;
            case 'X', 'x', '$', 's' -> isFirst ? Strategy.Square.THEIRS : Strategy.Square.MINE;
            default -> Strategy.Square.WALL;
        };
    }

    private static List<Strategy.Cell> find(String[] grid, String symbols) {
        List<Strategy.Cell> cells = new ArrayList<>();
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length(); column++) {
                if (symbols.indexOf(grid[row].charAt(column)) >= 0) {
                    cells.add(new Strategy.Cell(row, column));
                }
            }
        }
        return cells;
    }
}
