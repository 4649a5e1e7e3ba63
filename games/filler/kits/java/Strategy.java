import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Where to put the piece. */
final class Strategy {
    enum Square { FREE, MINE, THEIRS, WALL }

    record Cell(int row, int column) {}

    /**
     * The piece's cells count from the top-left corner of its box. The latest cells are those of each
     * player's latest piece, which only 01-edu shows.
     */
    record Turn(Square[][] board, List<Cell> piece, int boxRows, int boxColumns, List<Cell> latest, boolean isFirst) {
        int rows() {
            return board.length;
        }

        int columns() {
            return board[0].length;
        }

        /** Off the board, all is wall. */
        Square at(int row, int column) {
            return row >= 0 && row < rows() && column >= 0 && column < columns() ? board[row][column] : Square.WALL;
        }
    }

    /** Where the corner of the piece's box goes, which may be off the board. */
    Optional<Cell> chooseMove(Turn turn) {
        // A first improvement: head for the opponent rather than for the centre.
        Cell target = new Cell(turn.rows() / 2, turn.columns() / 2);

        return legalMoves(turn).stream().min(Comparator.comparingInt(corner -> distance(turn, corner, target)));
    }

    /** Squared, from the piece's nearest cell. */
    private static int distance(Turn turn, Cell corner, Cell target) {
        int least = Integer.MAX_VALUE;
        for (Cell cell : turn.piece()) {
            int down = corner.row() + cell.row() - target.row();
            int across = corner.column() + cell.column() - target.column();
            least = Math.min(least, down * down + across * across);
        }
        return least;
    }

    /** Tries the piece's first cell on each cell of the board. */
    private static List<Cell> legalMoves(Turn turn) {
        Cell first = turn.piece().get(0);
        List<Cell> moves = new ArrayList<>();
        for (int row = 0; row < turn.rows(); row++) {
            for (int column = 0; column < turn.columns(); column++) {
                Cell corner = new Cell(row - first.row(), column - first.column());
                if (fits(turn, corner)) {
                    moves.add(corner);
                }
            }
        }
        return moves;
    }

    /** Whether the piece covers exactly one of your cells, and otherwise only free ones. */
    private static boolean fits(Turn turn, Cell corner) {
        int own = 0;
        for (Cell cell : turn.piece()) {
            Square square = turn.at(corner.row() + cell.row(), corner.column() + cell.column());
            if (square == Square.MINE) {
                own++;
            } else if (square != Square.FREE) {
                return false;
            }
        }
        return own == 1;
    }
}
