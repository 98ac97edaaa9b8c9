#include <bits/stdc++.h>
using namespace std;

string board[12];
bool seen[12][6];
vector<pair<int, int>> cells;

void flood(int r, int c, char colour) {
    if (r < 0 || c < 0 || r >= 12 || c >= 6 || seen[r][c] || board[r][c] != colour) return;
    seen[r][c] = true;
    cells.push_back({r, c});
    flood(r + 1, c, colour);
    flood(r - 1, c, colour);
    flood(r, c + 1, colour);
    flood(r, c - 1, colour);
}

bool pop() {
    bool popped = false;
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < 12; r++)
        for (int c = 0; c < 6; c++) {
            if (board[r][c] == '.' || seen[r][c]) continue;
            cells.clear();
            flood(r, c, board[r][c]);
            if (cells.size() < 4) continue;
            popped = true;
            for (auto [y, x] : cells) board[y][x] = '.';
        }
    return popped;
}

void fall() {
    for (int c = 0; c < 6; c++) {
        vector<char> kept;
        for (int r = 0; r < 12; r++)
            if (board[r][c] != '.') kept.push_back(board[r][c]);
        int r = 11;
        for (int i = (int)kept.size() - 1; i >= 0; i--) board[r--][c] = kept[i];
        while (r >= 0) board[r--][c] = '.';
    }
}

constexpr double pi = acos(-1);
const int levels = log2(1024) + 1;
int jumps[levels][(int)sqrt(49)];

long long shown(long x) { return x; }
long long shown(long long x) { return x; }

// What contestants take from the library, where libc++ or 32 bits could differ.
void tour() {
    vector<int> numbers{3, 1, 2};
    long wide[] = {5, 4};
    string letters = "cba";
    sort(numbers.begin(), numbers.end());
    sort(wide, wide + 2);
    sort(letters.begin(), letters.end());
    assert(numbers[0] == 1 && wide[0] == 4 && letters == "abc");

    map<int, int> none;
    assert(min(numbers.size(), sizeof wide / sizeof wide[0]) == 2 && max(none.erase(1), none.size()) == 0);

    uint small = 1;
    ulong large = small;
    int_fast32_t fast = 1;
    assert(large << 40 == 1099511627776 && fast << 40 == 1099511627776);

    assert(pi == M_PI && sizeof jumps == 11 * 7 * sizeof(int) && shown(1L << 40) == 1099511627776);

    array<int, 2> both{1, 2};
    int *first = both.begin();
    char digits[9];
    atomic<int> read{0};
    any held = *first;
    assert(to_chars(digits, digits + 9, 12).ptr == digits + 2 && ++read == any_cast<int>(held));
}

int main() {
    tour();
    for (auto &row : board) cin >> row;
    int rounds = 0;
    while (pop()) {
        fall();
        rounds++;
    }
    cout << rounds << "\n";
}
