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

    /** How many shots the output answers with this wording's first word. */
    int usesIn(String output) {
        return count(firstWord(hit), output) + count(firstWord(miss), output);
    }

    private static int count(String word, String output) {
        int count = 0;
        for (int at = output.indexOf(word); at >= 0; at = output.indexOf(word, at + 1)) {
            count++;
        }
        return count;
    }

    private static String firstWord(String phrase) {
        return phrase.substring(0, phrase.indexOf('!'));
    }
}
