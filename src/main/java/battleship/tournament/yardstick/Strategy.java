package battleship.tournament.yardstick;

import battleship.tournament.board.Shot;

/** How a built-in bot shoots in one game. It never repeats a shot. */
interface Strategy {
    int nextCell();

    void learn(Shot shot);
}
