#include <iostream>
#include <list>
#include <string>
using namespace std;

struct Schiff {
    int spieler, oben, links, unten, rechts, leben;
};

int main() {
    list<Schiff> alle;
    int n, anzahl;
    cin >> n >> anzahl;
    for (; anzahl > 0; anzahl--) {
        string befehl;
        int sp;
        cin >> befehl >> sp;
        if (befehl == "place") {
            int l, z, s;
            char r;
            cin >> l >> z >> s >> r;
            Schiff neu = {sp, z, s, z + (r == 'V' ? l : 1), s + (r == 'H' ? l : 1), l};
            bool passt = z >= 0 && s >= 0 && neu.unten <= n && neu.rechts <= n;
            for (Schiff &a : alle)
                if (a.spieler == sp && a.oben <= neu.unten && neu.oben <= a.unten
                    && a.links <= neu.rechts && neu.links <= a.rechts) passt = false;
            if (passt) alle.push_back(neu);
            cout << (passt ? "True" : "False") << "\n";
        } else {
            int z, s, rest = 0;
            bool treffer = false;
            cin >> z >> s;
            for (Schiff &a : alle) {
                if (a.spieler == sp) continue;
                if (z >= a.oben && z < a.unten && s >= a.links && s < a.rechts) {
                    treffer = true;
                    a.leben--;
                }
                rest += a.leben;
            }
            if (!treffer) cout << "Daneben\n";
            else if (rest > 0) cout << "Hit\n";
            else cout << "Spieler " << sp << " gewinnt!\n";
        }
    }
}
