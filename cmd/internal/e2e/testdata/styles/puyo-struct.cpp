#include <bits/stdc++.h>
using namespace std;
#define int long long
#define FOR(i, n) for (int i = 0; i < n; i++)

struct Cell { char colour; bool seen; };

struct Game {
    array<array<Cell, 8>, 14> cells{};

    void flood(int r, int c, char colour, vector<Cell *> &found) {
        Cell &cell = cells[r][c];
        if (cell.seen || cell.colour != colour) return;
        cell.seen = true;
        found.push_back(&cell);
        flood(r + 1, c, colour, found), flood(r - 1, c, colour, found), flood(r, c + 1, colour, found), flood(r, c - 1, colour, found);
    }

    bool pop() {
        bool popped = false;
        for (auto &row : cells) for (auto &cell : row) cell.seen = false;
        FOR(r, 12) FOR(c, 6) {
            vector<Cell *> found;
            if (cells[r + 1][c + 1].colour != '.') flood(r + 1, c + 1, cells[r + 1][c + 1].colour, found);
            if (found.size() >= 4) for (Cell *cell : found) cell->colour = '.', popped = true;
        }
        return popped;
    }

    void fall() {
        FOR(pass, 12) FOR(r, 11) FOR(c, 6)
            if (cells[r + 2][c + 1].colour == '.') swap(cells[r + 1][c + 1], cells[r + 2][c + 1]);
    }
};

signed main() {
    Game game;
    FOR(r, 12) FOR(c, 6) cin >> game.cells[r + 1][c + 1].colour;
    int rounds = 0;
    for (; game.pop(); rounds++) game.fall();
    cout << rounds << "\n";
}
