// Counts the answers of a blank Choco Banana board with nothing of the sweep: see docs/counting.md.
//
// Rectangles are laid whole, a row of them at a time. The rule that no banana is a rectangle is
// never tested. Any white rectangle with chocolate all round it may instead be *fined*, which
// negates the shading's weight. A shading with k such rectangles is then met in 2^k ways, whose
// weights sum to (1 - 1)^k: to 1 if it is an answer, and otherwise to 0.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr char CHOCOLATE = '#', WHITE = '.', FINED = 'x', OFF_THE_BOARD = ' ';
constexpr int LONGEST_SIDE = 14;

// A whole number modulo 10^63, which is more than a board of 14x14 has shadings.
struct Weight {
    static constexpr std::int64_t BASE = 1'000'000'000;
    std::array<std::int64_t, 7> digits{};

    void add(const Weight& other, int sign) {
        for (std::size_t i = 0; i < digits.size(); ++i) digits[i] += sign * other.digits[i];
    }

    void carry() {
        std::int64_t carried = 0;
        for (auto& digit : digits) {
            const std::int64_t sum = digit + carried;
            digit = (sum % BASE + BASE) % BASE;
            carried = (sum - digit) / BASE;
        }
    }

    void print() const {
        std::size_t i = digits.size() - 1;
        while (i > 0 && digits[i] == 0) --i;
        std::printf("%lld", static_cast<long long>(digits[i]));
        while (i-- > 0) std::printf("%09lld", static_cast<long long>(digits[i]));
        std::printf("\n");
    }
};

using Row = std::string;
using Rows = std::unordered_map<Row, Weight>;

bool same_colour(char a, char b) {
    return a != OFF_THE_BOARD && (a == CHOCOLATE) == (b == CHOCOLATE);
}

// Whether the row has a whole run of this kind on exactly these columns.
bool has_run(const Row& row, char kind, std::size_t start, std::size_t end) {
    return row.find_first_not_of(kind, start) == (end == row.size() ? Row::npos : end) &&
           (start == 0 || row[start - 1] != kind);
}

// Completes `row` from column `start` in every way that may lie under `above`.
void lay(const Row& above, Row& row, std::size_t start, const Weight& weight, int sign, Rows& out) {
    if (start == row.size()) return out[row].add(weight, sign);
    for (const char kind : {CHOCOLATE, WHITE, FINED}) {
        if (start > 0 && same_colour(row[start - 1], kind)) continue;
        bool meets_a_rectangle = false;
        for (std::size_t end = start + 1; end <= row.size(); ++end) {
            const char over = above[end - 1];
            // Only white that is not fined may meet its own colour in any way that it likes.
            meets_a_rectangle |= same_colour(over, kind) && !(over == WHITE && kind == WHITE);
            const bool goes_on = has_run(above, kind, start, end);
            if (meets_a_rectangle && !goes_on) continue;
            row.replace(start, end - start, end - start, kind);
            lay(above, row, end, weight, kind == FINED && !goes_on ? -sign : sign, out);
        }
    }
}

Weight count(int height, std::size_t width) {
    Rows rows{{Row(width, OFF_THE_BOARD), Weight{{1}}}};
    for (int r = 0; r < height; ++r) {
        Rows next;
        Row row(width, OFF_THE_BOARD);
        for (const auto& [above, weight] : rows) lay(above, row, 0, weight, 1, next);
        for (auto& entry : next) entry.second.carry();
        rows = std::move(next);
    }
    Weight total;
    for (const auto& entry : rows) total.add(entry.second, 1);
    total.carry();
    return total;
}

}  // namespace

int main(int argc, char** argv) {
    const int height = argc == 3 ? std::atoi(argv[1]) : 0;
    const int width = argc == 3 ? std::atoi(argv[2]) : 0;
    if (height < 1 || width < 1 || height > LONGEST_SIDE || width > LONGEST_SIDE) {
        std::fprintf(stderr, "usage: %s HEIGHT WIDTH, each from 1 to %d\n", argv[0], LONGEST_SIDE);
        return 2;
    }
    count(height, static_cast<std::size_t>(width)).print();
}
