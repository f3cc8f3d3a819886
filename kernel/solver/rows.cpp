#include "rows.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "marker.hpp"

namespace pencil {

namespace {
constexpr int kMostIndices = 1 << 26;
constexpr size_t kMostEntries = 1 << 28;
}  // namespace

Rows::Rows(const std::vector<Ints>& rows) {
    for (const Ints& row : rows) {
        entries_.insert(entries_.end(), row.begin(), row.end());
        end_row();
    }
}

Rows::Rows(Ints entries, int rows) : starts_(rows + 1), entries_(std::move(entries)) {
    const int width = rows ? length(entries_) / rows : 0;
    for (int row = 0; row <= rows; ++row) starts_[row] = row * width;
}

void Rows::require_indices(int bound) const {
    int faults = 0;
    for (int entry : entries_) faults += (entry < 0) | (entry >= bound);
    require(faults == 0, "an index is out of range");
}

int Rows::index_bound() const {
    require_indices(kMostIndices);
    int bound = 0;
    for (int entry : entries_) bound = std::max(bound, entry + 1);
    return bound;
}

Rows Rows::look_up(const Ints& values) const {
    require_indices(length(values));
    return mapped([&](int entry) { return values[entry]; });
}

Rows Rows::join(const Rows& other, int times) const {
    require_indices(other.size());
    Ints seen(other.index_bound()), found(seen.size() + 1);
    Rows result;
    result.reserve(size(), 2 * entries_.size());
    for (int row = 0; row < size(); ++row) {
        // Each entry is written, and kept or not by a sum: a branch here could not be predicted.
        int count = 0, kept = 0;
        for (int index : (*this)[row])
            for (int entry : other[index]) found[count] = entry, count += seen[entry]++ == 0;
        for (int i = 0; i < count; ++i) {
            const int entry = found[kept] = found[i];
            kept += (times == 0) | (seen[entry] == times);
            seen[entry] = 0;
        }
        result.entries_.insert(result.entries_.end(), found.begin(), found.begin() + kept);
        require(result.entries_.size() < kMostEntries, "the table is too large");
        result.end_row();
    }
    return result;
}

Rows Rows::inverted(int bound) const {
    require(0 <= bound && bound <= kMostIndices, "the table is too large");
    require_indices(bound);
    Rows result;
    result.starts_.assign(bound + 1, 0);
    for (int entry : entries_) ++result.starts_[entry + 1];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.entries_.resize(entries_.size());
    Ints next = result.starts_;
    for (int row = 0; row < size(); ++row)
        for (int entry : (*this)[row]) result.entries_[next[entry]++] = row;
    return result;
}

Rows Rows::without(const Rows& other) const {
    require(size() == other.size(), "the tables differ in length");
    Marker dropped(std::max(index_bound(), other.index_bound()));
    Rows result;
    result.reserve(size(), entries_.size());
    for (int row = 0; row < size(); ++row) {
        dropped.clear();
        for (int entry : other[row]) dropped.add(entry);
        for (int entry : (*this)[row])
            if (!dropped.has(entry)) result.push(entry);
        result.end_row();
    }
    return result;
}

Rows Rows::later_alike(const Ints& labels) const {
    require(size() == length(labels), "one label a row is needed");
    require_indices(size());
    Rows result;
    for (int row = 0; row < size(); ++row) {
        for (int entry : (*this)[row])
            if (entry > row && labels[entry] == labels[row]) result.push(entry);
        result.end_row();
    }
    return result;
}

Rows Rows::pick(const Ints& rows) const {
    Rows result;
    for (int row : rows) {
        require(0 <= row && row < size(), "an index is out of range");
        for (int entry : (*this)[row]) result.push(entry);
        require(result.entries_.size() < kMostEntries, "the table is too large");
        result.end_row();
    }
    return result;
}

Rows Rows::beside(const Rows& other) const {
    require(size() == other.size(), "the tables differ in length");
    require(entries_.size() + other.entries_.size() < kMostEntries, "the table is too large");
    Rows result;
    result.starts_.resize(starts_.size());
    result.entries_.resize(entries_.size() + other.entries_.size());
    int* next = result.entries_.data();
    for (int row = 0; row < size(); ++row) {
        for (int entry : (*this)[row]) *next++ = entry;
        for (int entry : other[row]) *next++ = entry;
        result.starts_[row + 1] = starts_[row + 1] + other.starts_[row + 1];
    }
    return result;
}

Rows Rows::above(const Rows& other) const {
    require(entries_.size() + other.entries_.size() < kMostEntries, "the table is too large");
    Rows result = *this;
    result.entries_.insert(result.entries_.end(), other.entries_.begin(), other.entries_.end());
    for (int row = 1; row <= other.size(); ++row)
        result.starts_.push_back(length(entries_) + other.starts_[row]);
    return result;
}

Rows Rows::flipped() const {
    require(std::ranges::count(entries_, INT_MIN) == 0, "a literal is out of range");
    return mapped([](int entry) { return -entry; });
}

}  // namespace pencil
