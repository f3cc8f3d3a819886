// A set of small integers that empties in constant time.
#pragma once

#include <cstdint>
#include <vector>

namespace pencil {

class Marker {
  public:
    explicit Marker(int size = 0) : stamps_(size) {}

    void clear() { ++now_; }
    void clear(int size) {
        stamps_.resize(size);
        clear();
    }
    bool has(int item) const { return stamps_[item] == now_; }
    void remove(int item) { stamps_[item] = 0; }

    // True if the item is new.
    bool add(int item) {
        if (has(item)) return false;
        stamps_[item] = now_;
        return true;
    }

  private:
    std::vector<uint64_t> stamps_;
    uint64_t now_ = 1;
};

}  // namespace pencil
