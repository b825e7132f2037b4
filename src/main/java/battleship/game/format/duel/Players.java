package battleship.game.format.duel;

/** Players are numbered 1 and 2, and their boards 0 and 1. */
final class Players {

    private Players() {}

    static int ownBoard(int player) {
        return player - 1;
    }

    static int opposingBoard(int player) {
        return 2 - player;
    }

    static int attackerOf(int board) {
        return 2 - board;
    }

    static int ownerOf(int board) {
        return board + 1;
    }
}
