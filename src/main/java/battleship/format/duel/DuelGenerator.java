package battleship.format.duel;
import battleship.format.CaseGenerator;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.format.Violation;
import battleship.format.grid.FleetGenerator;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Orientation;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;


final class DuelGenerator implements CaseGenerator {

    private final Format format;

    DuelGenerator(Format format) {
        this.format = format;
    }

    @Override
    public List<Violation> inspect(GameRecord play) {
        return DuelValidator.inspect(play);
    }

    @Override
    public List<Sample> samples() {
        return DuelBuiltCases.of(format);
    }

    @Override
    public GameRecord opening(Random dice) {
        List<Move> moves = new ArrayList<>(FleetGenerator.classic().draw(dice));
        FleetGenerator.classic().draw(dice).forEach(move -> moves.add(new Move.Place(1, ((Move.Place) move).ship())));
        return new GameRecord(format, new Setup(2, Grid.SIZE, false), moves);
    }

    /** Ships anywhere, fitting or not; then attacks on all their cells and some water, with a few late ships. */
    @Override
    public GameRecord random(Random dice, boolean mayBeOpen) {
        boolean large = dice.nextInt(5) == 0;
        int size = 2 + dice.nextInt(large ? 60 : 9);
        List<Move> moves = new ArrayList<>();
        List<Move> later = new ArrayList<>();
        for (int count = 2 + dice.nextInt(large ? 30 : 10); count > 0; count--) {
            int board = dice.nextInt(2);
            Orientation way = dice.nextBoolean() ? Orientation.HORIZONTAL : Orientation.VERTICAL;
            Cell bow = dice.nextInt(8) == 0
                    ? new Cell(dice.nextInt(size + 2) - 1, dice.nextInt(size + 2) - 1)
                    : anyCell(dice, size);
            Ship ship = new Ship(bow, 1 + dice.nextInt(Math.min(size, large ? 20 : 5)), way);
            (dice.nextInt(5) == 0 ? later : moves).add(new Move.Place(board, ship));
            for (int offset = 0; offset < ship.length(); offset++) {
                later.add(new Move.Fire(board, ship.cell(offset)));
            }
            later.add(new Move.Fire(dice.nextInt(2), anyCell(dice, size)));
        }
        Collections.shuffle(later, dice);
        moves.addAll(later);
        GameRecord play = new GameRecord(format, new Setup(2, size, false), moves);
        return mayBeOpen && dice.nextBoolean() ? play : withoutOpenMoves(play);
    }

    /** The same on a smaller board, or with one ship shorter and no attack on what it lost. */
    @Override
    public Stream<GameRecord> simplerThan(GameRecord play) {
        int size = play.setup().size();
        Stream<GameRecord> smaller = IntStream.of(size / 2, size - 1)
                .filter(other -> other >= 1)
                .mapToObj(other -> new GameRecord(format, new Setup(2, other, false), play.moves()));
        return Stream.concat(IntStream.range(0, play.moves().size()).boxed().flatMap(i -> shortened(play, i)), smaller);
    }

    private static Stream<GameRecord> shortened(GameRecord play, int index) {
        if (!(play.moves().get(index) instanceof Move.Place place)
                || place.ship().length() < 2) {
            return Stream.empty();
        }
        Ship ship = place.ship();
        return IntStream.of(ship.length() / 2, ship.length() - 1)
                .boxed()
                .flatMap(length -> Stream.of(0, ship.length() - length)
                        .map(start -> new Ship(ship.cell(start), length, ship.orientation())))
                .map(part -> {
                    List<Move> moves = new ArrayList<>(play.moves());
                    moves.set(index, new Move.Place(place.board(), part));
                    moves.removeIf(move -> move instanceof Move.Fire fire
                            && fire.board() == place.board()
                            && ship.covers(fire.target())
                            && !part.covers(fire.target()));
                    return play.with(moves);
                });
    }

    private GameRecord withoutOpenMoves(GameRecord play) {
        List<Move> moves = new ArrayList<>(play.moves());
        // Dropping a move can change what later ones do, so look again.
        for (List<Violation> open = inspect(play); !open.isEmpty(); open = inspect(play.with(moves))) {
            for (int i = open.size() - 1; i >= 0; i--) {
                moves.remove(open.get(i).move());
            }
        }
        return play.with(moves);
    }

    private static Cell anyCell(Random dice, int size) {
        return new Cell(dice.nextInt(size), dice.nextInt(size));
    }
}
