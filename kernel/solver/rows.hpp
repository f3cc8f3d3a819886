// A jagged table of integers, and the few whole-table operations that models are built from.
// They keep the loops over cells and candidates out of Python.
#pragma once

#include "literal.hpp"

namespace pencil {

class Rows {
  public:
    Rows() = default;
    explicit Rows(const std::vector<Ints>& rows);
    // The entries cut into so many rows of one length.
    Rows(Ints entries, int rows);
    static Rows column(const Ints& items) { return {items, length(items)}; }

    int size() const { return length(starts_) - 1; }
    const Ints& entries() const { return entries_; }
    Span operator[](int row) const {
        return {entries_.data() + starts_[row], entries_.data() + starts_[row + 1]};
    }

    void reserve(int rows, size_t entries) {
        starts_.reserve(rows + 1);
        entries_.reserve(entries);
    }
    void push(int entry) { entries_.push_back(entry); }
    void end_row() { starts_.push_back(length(entries_)); }
    void require_indices(int bound) const;

    template <class Change>
    Rows mapped(Change change) const {
        Rows result = *this;
        for (int& entry : result.entries_) entry = change(entry);
        return result;
    }
    // Each entry replaced by the value that it indexes.
    Rows look_up(const Ints& values) const;
    // Each row replaced by the union of the rows of `other` that it indexes. With `times`, only
    // the entries that occur in exactly that many of them.
    Rows join(const Rows& other, int times) const;
    // For each index below `bound`, the rows that hold it.
    Rows inverted(int bound) const;
    Rows without(const Rows& other) const;
    // In a table of row indices, the entries after their own row that share its label.
    Rows later_alike(const Ints& labels) const;
    Rows pick(const Ints& rows) const;
    Rows beside(const Rows& other) const;
    Rows above(const Rows& other) const;
    Rows flipped() const;

  private:
    int index_bound() const;

    Ints starts_{0};
    Ints entries_;
};

}  // namespace pencil
