#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using Pair = pair<int, int>;
const int INF = 1e9;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int V, E, K;
    cin >> V >> E >> K;
    // region: link
    vector<vector<Pair>> out(V + 1);
    for (int i = 0; i < E; i++) {
        int v, to, weight;
        cin >> v >> to >> weight;
        out[v].push_back({to, weight});
    }
    // endregion
    // region: search
    vector<int> distance(V + 1, INF);
    vector<bool> done(V + 1);
    priority_queue<Pair, vector<Pair>, greater<>> queue;
    queue.push({0, K});
    distance[K] = 0;
    while (!queue.empty()) {
        auto [cost, v] = queue.top();
        queue.pop();
        if (done[v]) {
            // step: skip
            continue;
        }
        done[v] = true;
        // step: settle
        for (auto [to, weight] : out[v]) {
            if (cost + weight >= distance[to]) {
                // step: keep
                continue;
            }
            distance[to] = cost + weight;
            queue.push({distance[to], to});
            // step: improve
        }
    }
    // endregion
    for (int v = 1; v <= V; v++)
        cout << (distance[v] == INF ? "INF" : to_string(distance[v])) << '\n';
}
