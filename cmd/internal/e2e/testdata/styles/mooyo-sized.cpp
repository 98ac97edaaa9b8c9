#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k, m = 10;
    cin >> n >> k;
    char grid[m][n];
    for (int r = n - 1; r >= 0; r--)
        for (int c = 0; c < m; c++) cin >> grid[c][r];
    for (bool again = true; again;) {
        again = false;
        set<pair<int, int>> seen;
        for (int c = 0; c < m; c++)
            for (int r = 0; r < n; r++) {
                if (grid[c][r] == '0' || !seen.insert({c, r}).second) continue;
                vector<pair<int, int>> found{{c, r}};
                for (size_t i = 0; i < found.size(); i++)
                    for (int way : {1, 3, 5, 7}) {
                        int x = found[i].first + way / 3 - 1, y = found[i].second + way % 3 - 1;
                        if (x >= 0 && x < m && y >= 0 && y < n && grid[x][y] == grid[c][r] && seen.insert({x, y}).second) found.push_back({x, y});
                    }
                if ((int)found.size() < k) continue;
                again = true;
                for (auto [x, y] : found) grid[x][y] = '0';
            }
        for (int c = 0; c < m; c++) fill(remove(grid[c], grid[c] + n, '0'), grid[c] + n, '0');
    }
    for (int r = n - 1; r >= 0; r--, cout << "\n")
        for (int c = 0; c < m; c++) cout << grid[c][r];
}
