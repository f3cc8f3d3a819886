// A rule that moves cannot state. It owns some bits of the state, reads the mark that each move
// wrote, and brings its bits up to date, kills the successor, or splits it by a guess.
#pragma once

#include "batch.hpp"

namespace sweep {

class Tracker {
  public:
    virtual ~Tracker() = default;

    // Whether `follow` has anything to do at this cell.
    virtual bool reads(size_t cell) const = 0;

    // Must be safe on any bits at all, since moves could have overwritten them.
    virtual void follow(size_t cell, Batch& batch) const = 0;

    // The most successors that `follow` makes of one.
    virtual size_t fan_out(size_t) const { return 1; }

    // Adds the bits that `follow` may change at this cell.
    virtual void stir(size_t cell, Words& bits) const = 0;
};

// What a tracker checks its arguments against.
struct Shape {
    size_t height, width, key_words, marks;

    size_t cells() const { return height * width; }
};

}  // namespace sweep
