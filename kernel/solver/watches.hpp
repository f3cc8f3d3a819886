// Lists of what to visit when a literal becomes true. They share a few large blocks, because one
// allocation a literal would cost more than solving a small board.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "literal.hpp"

namespace pencil {

struct Watch {
    enum Kind : uint32_t { kBinary, kLong, kTask };

    Lit other;  // A literal of the clause: if it is true there is nothing to do.
    uint32_t kind : 2;
    uint32_t target : 30;  // The clause or the task.
};

class Watches {
  public:
    struct List {
        Watch* items = nullptr;
        int size = 0;
        int capacity = 0;
    };

    List& operator[](size_t index) { return lists_[index]; }
    std::vector<List>& lists() { return lists_; }

    // Gives every list the room that was counted into its capacity, and a little more.
    void allocate() {
        size_t total = 0;
        for (List& list : lists_) total += list.capacity += 2;
        Watch* next = take(total);
        for (List& list : lists_) {
            list.items = next;
            next += list.capacity;
        }
    }

    void push(size_t index, Lit other, Watch::Kind kind, int target) {
        List& list = lists_[index];
        if (list.size == list.capacity) [[unlikely]]
            grow(list);
        list.items[list.size++] = {other, kind, static_cast<uint32_t>(target)};
    }

  private:
    void grow(List& list) {
        list.capacity = 2 * list.capacity + 2;
        Watch* moved = take(list.capacity);
        std::copy_n(list.items, list.size, moved);
        list.items = moved;
    }

    Watch* take(size_t count) {
        if (count > spare_) {
            spare_ = std::max<size_t>(count, 2048);
            blocks_.emplace_back(new Watch[spare_]);
        }
        spare_ -= count;
        return blocks_.back().get() + spare_;
    }

    std::vector<List> lists_;
    std::vector<std::unique_ptr<Watch[]>> blocks_;
    size_t spare_ = 0;
};

}  // namespace pencil
