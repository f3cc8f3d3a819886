// The variables in order of activity: a binary heap whose scores fade as conflicts go by.
#pragma once

#include "literal.hpp"

namespace pencil {

class Order {
  public:
    // Scores must be added in falling order, which makes the heap as they come.
    explicit Order(int variables) : scores_(variables), places_(variables, kAbsent) {
        heap_.reserve(variables);
    }

    void add(int var, double score) {
        if (places_[var] != kAbsent) return;
        scores_[var] = score;
        places_[var] = length(heap_);
        heap_.push_back(var);
    }

    void grow(int variables) {
        scores_.resize(variables);
        places_.resize(variables, kAbsent);
    }

    void restore(int var) {
        if (places_[var] != kAbsent) return;
        heap_.push_back(var);
        rise(var, length(heap_) - 1);
    }

    void bump(int var) {
        if ((scores_[var] += step_) > kRescaleAt) {
            for (double& score : scores_) score /= kRescaleAt;
            step_ /= kRescaleAt;
        }
        if (places_[var] != kAbsent) rise(var, places_[var]);
    }

    void fade() { step_ = step_ < kRescaleAt ? step_ / 0.92 : step_; }

    int pop() {
        const int top = heap_.front(), last = heap_.back();
        heap_.pop_back();
        places_[top] = kAbsent;
        if (!heap_.empty()) sink(last);
        return top;
    }

  private:
    static constexpr int kAbsent = -1;
    static constexpr double kRescaleAt = 1e100;

    void put(int var, int place) {
        heap_[place] = var;
        places_[var] = place;
    }

    void rise(int var, int place) {
        for (int up; place > 0 && scores_[heap_[up = (place - 1) / 2]] < scores_[var]; place = up)
            put(heap_[up], place);
        put(var, place);
    }

    void sink(int var) {
        int place = 0;
        for (int down; (down = 2 * place + 1) < length(heap_); place = down) {
            if (down + 1 < length(heap_) && scores_[heap_[down + 1]] > scores_[heap_[down]]) ++down;
            if (scores_[heap_[down]] <= scores_[var]) break;
            put(heap_[down], place);
        }
        put(var, place);
    }

    std::vector<double> scores_;
    Ints places_, heap_;
    double step_ = 1;
};

}  // namespace pencil
