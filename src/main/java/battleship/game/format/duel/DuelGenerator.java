package battleship.game.format.duel;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.Violation;
import battleship.game.format.grid.FleetGenerator;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.io.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

record DuelGenerator(Format format, Lazy<FleetGenerator> fleets) implements CaseGenerator {

    @Override
    public List<BuiltCase> builtCases() {
        return DuelBuiltCases.of(format);
    }

    @Override
    public List<BuiltCase> extremeCases() {
        return builtCases().stream()
                .filter(built -> DuelBuiltCases.EXTREME.contains(built.name()))
                .toList();
    }

    /** Random cases already have ships over the edges and across each other. */
    @Override
    public GameRecord unusual(Random random, boolean mayBeOpen) {
        return random(random, mayBeOpen);
    }

    @Override
    public GameRecord sample() {
        return GameRecord.of(
                format,
                "4 8 place 1 2 0 0 H place 1 3 0 1 V place 2 3 2 2 H place 2 2 2 3 V attack 1 0 0 attack 2 0 1 attack 1 2 3 attack 1 3 3");
    }

    @Override
    public GameRecord opening(Random random) {
        List<Move> moves = new ArrayList<>(fleets.get().draw(random));
        fleets.get().draw(random).forEach(move -> moves.add(new Move.Place(1, ((Move.Place) move).ship())));
        return new GameRecord(format, new Setup(2, format.exercise().size()), moves);
    }

    /** Ships anywhere, fitting or not; then attacks on all their cells and some water, with a few late ships. */
    @Override
    public GameRecord random(Random random, boolean mayBeOpen) {
        boolean large = random.nextInt(5) == 0;
        int size = 2 + random.nextInt(large ? 60 : 9);
        List<Move> moves = new ArrayList<>();
        List<Move> later = new ArrayList<>();
        for (int count = 2 + random.nextInt(large ? 30 : 10); count > 0; count--) {
            int board = random.nextInt(2);
            Orientation way = random.nextBoolean() ? Orientation.HORIZONTAL : Orientation.VERTICAL;
            Cell bow = random.nextInt(8) == 0
                    ? new Cell(random.nextInt(size + 2) - 1, random.nextInt(size + 2) - 1)
                    : anyCell(random, size);
            Ship ship = new Ship(bow, 1 + random.nextInt(Math.min(size, large ? 20 : 5)), way);
            (random.nextInt(5) == 0 ? later : moves).add(new Move.Place(board, ship));
            ship.cells().forEach(cell -> later.add(new Move.Fire(board, cell)));
            later.add(new Move.Fire(random.nextInt(2), anyCell(random, size)));
        }
        Collections.shuffle(later, random);
        moves.addAll(later);
        GameRecord game = new GameRecord(format, new Setup(2, size), moves);
        return mayBeOpen && random.nextBoolean() ? game : withoutOpenMoves(game);
    }

    /** The same on a smaller board, or with one ship shorter and no attack on what it lost. */
    @Override
    public Stream<GameRecord> simplerThan(GameRecord game) {
        int size = game.setup().size();
        Stream<GameRecord> smaller = IntStream.of(size / 2, size - 1)
                .filter(other -> other >= 1)
                .mapToObj(other -> new GameRecord(format, new Setup(2, other), game.moves()));
        return Stream.concat(IntStream.range(0, game.moves().size()).boxed().flatMap(i -> shortened(game, i)), smaller);
    }

    private static Stream<GameRecord> shortened(GameRecord game, int index) {
        if (!(game.moves().get(index) instanceof Move.Place place)
                || place.ship().length() < 2) {
            return Stream.empty();
        }
        Ship ship = place.ship();
        return IntStream.of(ship.length() / 2, ship.length() - 1)
                .boxed()
                .flatMap(length -> Stream.of(0, ship.length() - length)
                        .map(start -> new Ship(ship.cell(start), length, ship.orientation())))
                .map(part -> {
                    List<Move> moves = new ArrayList<>(game.moves());
                    moves.set(index, new Move.Place(place.board(), part));
                    moves.removeIf(move -> move instanceof Move.Fire fire
                            && fire.board() == place.board()
                            && ship.covers(fire.target())
                            && !part.covers(fire.target()));
                    return game.with(moves);
                });
    }

    private GameRecord withoutOpenMoves(GameRecord game) {
        List<Move> moves = new ArrayList<>(game.moves());
        // Dropping a move can change what later ones do, so look again.
        for (List<Violation> open = format.validator().validate(game);
                !open.isEmpty();
                open = format.validator().validate(game.with(moves))) {
            for (int i = open.size() - 1; i >= 0; i--) {
                moves.remove(open.get(i).move());
            }
        }
        return game.with(moves);
    }

    private static Cell anyCell(Random random, int size) {
        return new Cell(random.nextInt(size), random.nextInt(size));
    }
}
