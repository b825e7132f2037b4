package battleship.format.sonar;

import battleship.format.Language;

/** What follows the cell in the answer to a shot. A miss goes on with the distance. */
record Wording(String hit, String miss) {

    static Wording in(Language language) {
        return switch (language) {
            case EN -> new Wording(" touched!", " water! closest ship at distance ");
            case CA -> new Wording(" tocat!", " aigua! vaixell mes proper a distancia ");
            case ES -> new Wording(" tocado!", " agua! barco mas cercano a distancia ");
        };
    }

    /** Whether the output answers a shot with this wording's first word. */
    boolean appearsIn(String output) {
        return output.contains(firstWord(hit)) || output.contains(firstWord(miss));
    }

    private static String firstWord(String phrase) {
        return phrase.substring(0, phrase.indexOf('!'));
    }
}
