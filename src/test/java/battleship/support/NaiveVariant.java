package battleship.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A random variant, with its {@code exercise.yaml} and its answers as a student would work them out. It shares no code with the product. */
public record NaiveVariant(
        String basedOn,
        int size,
        List<String> names,
        List<Integer> lengths,
        boolean touch,
        boolean manhattan,
        Map<String, String> wording) {
    private static final List<String> WORDS = List.of(
            "Splash", "hit", "Hit", "no", "No", "not", "miss", "the", "You", "sunk", "água", "Boom!", "¡Toma!", "[ok]",
            "**", "-", "0", "7", "Yes", "?", "or", "X", "result:", "命中", "a", "#", "'", "\"", "`", "%s", "$1", "\\",
            "True", "->", "(x)", "debug");
    private static final List<String> NAMES =
            List.of("frigate", "dinghy", "boat", "big boat", "U-boat", "Sub", "hit", "Þór", "ship");
    private static final List<String> SYMBOLS =
            List.of("X", ".", "#", "~", "o", "S", "w", "1", "0", "|", "-", "*", "■", "🚢", "]", "a", ":");

    public static NaiveVariant random(Random random) {
        String basedOn = List.of("solo", "sonar", "solo", "sonar", "duel").get(random.nextInt(5));
        int size = 5 + random.nextInt(random.nextBoolean() ? 22 : 6);
        boolean touch = random.nextBoolean();
        List<Integer> lengths = fleetThatFits(random, size, touch);
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        while (names.size() < lengths.size()) {
            names.add("frigate " + names.size());
        }
        Map<String, String> wording = new LinkedHashMap<>();
        String keys =
                switch (basedOn) {
                    case "solo" -> "prompt {ship},miss {cell},hit {ship} {cell},sunk {ship} {cell},end";
                    case "sonar" -> "hit {cell},miss {cell} {distance}";
                    default -> "placed,refused,miss,hit,win {player}";
                };
        for (String key : keys.split(",", -1)) {
            List<String> parts = new ArrayList<>(List.of(key.split(" ", -1)));
            String name = parts.remove(0);
            parts.removeIf(placeholder -> random.nextInt(4) == 0);
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                parts.add(WORDS.get(random.nextInt(WORDS.size())));
            }
            Collections.shuffle(parts, random);
            wording.put(name, name.matches("prompt|end") && random.nextInt(4) == 0 ? "" : String.join(" ", parts));
        }
        if (basedOn.equals("sonar")) {
            List<String> symbols = new ArrayList<>(SYMBOLS);
            Collections.shuffle(symbols, random);
            wording.putAll(Map.of("ship", symbols.get(0), "water", symbols.get(1)));
        }
        return new NaiveVariant(basedOn, size, names, lengths, touch, random.nextBoolean(), wording);
    }

    /** Ships are dropped at random, and those that find room are the fleet. Now and then that goes on until the board is full. */
    private static List<Integer> fleetThatFits(Random random, int size, boolean touch) {
        List<Integer> lengths = new ArrayList<>();
        Set<List<Integer>> blocked = new HashSet<>();
        int longest = 1 + random.nextInt(size);
        int ships = random.nextInt(6) == 0 ? size * size : 1 + random.nextInt(10);
        for (int tries = 0; tries < 3000 && lengths.size() < ships; tries++) {
            int length = 1 + random.nextInt(longest);
            int lane = random.nextInt(size);
            int start = random.nextInt(size - length + 1);
            var cells = random.nextBoolean()
                    ? NaiveModel.ship(lane, start, length, true)
                    : NaiveModel.ship(start, lane, length, false);
            if (Collections.disjoint(blocked, cells)) {
                lengths.add(length);
                for (List<Integer> cell : cells) {
                    for (int around = 0; around < 9; around++) {
                        blocked.add(touch ? cell : List.of(cell.get(0) + around / 3 - 1, cell.get(1) + around % 3 - 1));
                    }
                }
            }
        }
        return lengths;
    }

    public String yaml() {
        StringBuilder yaml = new StringBuilder("based_on: " + basedOn + "\n");
        if (!basedOn.equals("duel")) {
            yaml.append("size: " + size + "\nships_may_touch: " + touch + "\nfleet:\n");
            for (int i = 0; i < lengths.size(); i++) {
                yaml.append(
                        basedOn.equals("solo")
                                ? "- {name: " + names.get(i) + ", length: " + lengths.get(i) + "}\n"
                                : "- " + lengths.get(i) + "\n");
            }
        }
        if (basedOn.equals("sonar")) {
            yaml.append("distance: " + (manhattan ? "manhattan" : "chebyshev") + "\n");
        }
        yaml.append("wording:\n");
        wording.forEach((key, text) -> yaml.append("  " + key + ": '" + text.replace("'", "''") + "'\n"));
        return yaml.toString();
    }

    public String answer(String clean) {
        String[] fields = clean.strip().split("\\s+", -1);
        return switch (basedOn) {
            case "solo" -> solo(fields);
            case "sonar" -> sonar(fields);
            default ->
                NaiveModel.answer(clean)
                        .lines()
                        .map(line -> line.startsWith("Player")
                                ? line("win").replace("{player}", line.substring(7, 8))
                                : line(Map.of("True", "placed", "False", "refused", "Miss", "miss", "Hit", "hit")
                                        .get(line)))
                        .collect(Collectors.joining());
        };
    }

    /** Whether the case's ships lie on the board, and as far apart as they must. */
    public boolean allowsFleetOf(String clean) {
        List<Set<List<Integer>>> ships =
                basedOn.equals("duel") ? List.of() : ships(clean.strip().split("\\s+", -1));
        Map<List<Integer>, Integer> owners = new HashMap<>();
        for (int ship = 0; ship < ships.size(); ship++) {
            for (List<Integer> cell : ships.get(ship)) {
                for (int around = 0; around < 9; around++) {
                    var near = touch ? cell : List.of(cell.get(0) + around / 3 - 1, cell.get(1) + around % 3 - 1);
                    if (Collections.max(cell) >= size || owners.getOrDefault(near, ship) != ship) {
                        return false;
                    }
                }
                owners.put(cell, ship);
            }
        }
        return true;
    }

    private List<Set<List<Integer>>> ships(String[] fields) {
        return IntStream.range(0, lengths.size())
                .mapToObj(i -> basedOn.equals("solo")
                        ? NaiveModel.ship(fields[2 * i], lengths.get(i), fields[2 * i + 1])
                        : NaiveModel.ship(fields[3 * i], Integer.parseInt(fields[3 * i + 1]), fields[3 * i + 2]))
                .toList();
    }

    private String solo(String[] fields) {
        StringBuilder out = new StringBuilder();
        var ships = ships(fields);
        names.subList(0, ships.size()).forEach(name -> out.append(line("prompt").replace("{ship}", name)));
        Set<List<Integer>> shots = new HashSet<>();
        for (int f = 2 * ships.size(); f < fields.length; f++) {
            var shot = NaiveModel.cell(fields[f]);
            shots.add(shot);
            String answer = line("miss");
            for (int i = 0; i < ships.size(); i++) {
                if (ships.get(i).contains(shot)) {
                    answer = line(shots.containsAll(ships.get(i)) ? "sunk" : "hit")
                            .replace("{ship}", names.get(i));
                }
            }
            out.append(answer.replace("{cell}", fields[f]));
            if (ships.stream().allMatch(shots::containsAll)) {
                return out + line("end");
            }
        }
        return out.toString();
    }

    private String sonar(String[] fields) {
        Set<List<Integer>> taken = ships(fields).stream().flatMap(Set::stream).collect(Collectors.toSet());
        StringBuilder out = new StringBuilder("  ");
        IntStream.rangeClosed(1, size).forEach(out::append);
        for (int row = 0; row < size; row++) {
            out.append("\n" + (char) ('a' + row) + " ");
            for (int column = 0; column < size; column++) {
                out.append(wording.get(taken.contains(List.of(row, column)) ? "ship" : "water"));
            }
        }
        out.append("\n\n");
        for (int f = 3 * lengths.size(); f < fields.length; f++) {
            var shot = NaiveModel.cell(fields[f]);
            int distance = 99;
            for (var cell : taken) {
                int down = Math.abs(cell.get(0) - shot.get(0));
                int across = Math.abs(cell.get(1) - shot.get(1));
                distance = Math.min(distance, manhattan ? down + across : Math.max(down, across));
            }
            out.append(line(distance == 0 ? "hit" : "miss")
                    .replace("{cell}", fields[f])
                    .replace("{distance}", "" + distance));
        }
        return out.toString();
    }

    private String line(String key) {
        return wording.get(key).isEmpty() ? "" : wording.get(key) + "\n";
    }
}
