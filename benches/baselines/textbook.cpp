// Baekjoon 11729 as textbooks solve it. With -DUNSYNCED, iostream's sync with stdio is off.
#include <iostream>

void hanoi(int n, int from, int to, int spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    std::cout << from << ' ' << to << '\n';
    hanoi(n - 1, spare, to, from);
}

int main() {
#ifdef UNSYNCED
    std::ios::sync_with_stdio(false);
#endif
    int n;
    std::cin >> n;
    std::cout << (1 << n) - 1 << '\n';
    hanoi(n, 1, 3, 2);
}
