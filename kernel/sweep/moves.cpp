#include "moves.hpp"

#include <bit>

namespace sweep {
namespace {

bool compatible(const Move& a, const Move& b) {
    for (size_t k = 0; k < a.mask.size(); ++k)
        if ((a.value[k] ^ b.value[k]) & a.mask[k] & b.mask[k]) return false;
    return true;
}

// The moves that fit one state are all compatible with the first of them.
size_t most_compatible(const std::vector<Move>& moves) {
    if (moves.size() > 256) return moves.size();
    size_t most = 1;
    for (size_t first = 0; first < moves.size(); ++first) {
        size_t count = 0;
        for (size_t other = first; other < moves.size(); ++other)
            count += compatible(moves[first], moves[other]);
        most = std::max(most, count);
    }
    return most;
}

}  // namespace

MoveSet::MoveSet(const std::vector<Move>& moves, size_t key_words)
    : key_words_(key_words), stirred_(key_words) {
    require(moves.size() <= kDead, "a cell has too many moves");
    for (const Move& move : moves) {
        require(move.mark != kDead, "a mark is out of range");
        for (const Words* part : {&move.mask, &move.value, &move.clear, &move.put})
            require(part->size() == key_words, "a move is not as long as a state");
        mark_bound_ = std::max(mark_bound_, size_t{move.mark} + 1);
        for (size_t k = 0; k < key_words; ++k) {
            require(!(move.value[k] & ~move.mask[k]), "a move asks for bits outside its mask");
            if (!move.rare) stirred_[k] |= move.clear[k] | move.put[k];
            effects_.push_back(~move.clear[k]);
        }
        effects_.insert(effects_.end(), move.put.begin(), move.put.end());
        marks_.push_back(move.mark);
    }
    fan_out_ = most_compatible(moves);
    for (size_t first = 0; first < moves.size(); first += kPageMoves)
        pages_.push_back(page_of(&moves[first], std::min(kPageMoves, moves.size() - first)));
}

MoveSet::Page MoveSet::page_of(const Move* moves, size_t count) const {
    Page page;
    page.all = ~Word{0} >> (kPageMoves - count);
    for (size_t word = 0; word < key_words_; ++word) {
        Word read = 0;
        for (size_t m = 0; m < count; ++m) read |= moves[m].mask[word];
        while (read) {
            Sieve sieve{word, static_cast<size_t>(std::countr_zero(read)), {}};
            read &= ~(Word{255} << sieve.shift);
            for (size_t m = 0; m < count; ++m) {
                const Word mask = (moves[m].mask[word] >> sieve.shift) & 255;
                const Word value = (moves[m].value[word] >> sieve.shift) & 255;
                for (size_t byte = 0; byte < 256; ++byte)
                    sieve.allowed[byte] |= Word{(byte & mask) == value} << m;
            }
            page.sieves.push_back(sieve);
        }
    }
    return page;
}

void MoveSet::sift(const Word* states, size_t stride, size_t count, Word* fitting) const {
    for (const Page& page : pages_) {
        std::fill_n(fitting, count, page.all);
        for (const Sieve& sieve : page.sieves) {
            const Word* const words = states + sieve.word;
            const size_t shift = sieve.shift;
            for (size_t i = 0; i < count; ++i)
                fitting[i] &= sieve.allowed[(words[i * stride] >> shift) & 255];
        }
        fitting += count;
    }
}

void MoveSet::expand(const Word* states, size_t stride, size_t count, Batch& batch) const {
    const size_t pages = pages_.size();
    batch.size = 0;
    batch.key_words = key_words_;
    if (!count) return;
    batch.make_room(count * fan_out_ + 2);
    batch.fitting.resize(count * pages);
    sift(states, stride, count, batch.fitting.data());

    // First list the moves, by their places, where their marks will go.
    const Word* const fitting = batch.fitting.data();
    std::uint32_t* const origins = batch.origins.data();
    Mark* const marks = batch.marks.data();
    size_t size = 0;
    const auto list = [&](size_t origin, size_t page) {
        Word left = fitting[page * count + origin];
        const auto list_next = [&] {
            const auto place = static_cast<size_t>(std::countr_zero(left | Word{1} << 63));
            origins[size] = static_cast<std::uint32_t>(origin);
            marks[size] = static_cast<Mark>(page * kPageMoves + place);
            size += left != 0;
            left &= left - 1;
        };
        // Few states have more than two moves, so listing two blindly saves a branch that could
        // not be predicted.
        list_next();
        do list_next();
        while (left);
    };
    if (pages == 1) {
        for (size_t origin = 0; origin < count; ++origin) list(origin, 0);
    } else {
        for (size_t origin = 0; origin < count; ++origin)
            for (size_t page = 0; page < pages; ++page) list(origin, page);
    }
    batch.size = size;
    play(states, stride, batch);
}

void MoveSet::play(const Word* states, size_t stride, Batch& batch) const {
    with_length(key_words_, [&](auto fixed) {
        const size_t words = fixed() ? fixed() : key_words_, size = batch.size;
        const Word* const effects = effects_.data();
        Word* const keys = batch.keys.data();
        for (size_t i = 0; i < size; ++i) {
            const Word* state = states + batch.origins[i] * stride;
            const Word* effect = effects + 2 * words * batch.marks[i];
            for (size_t k = 0; k < words; ++k)
                keys[i * words + k] = (state[k] & effect[k]) | effect[words + k];
            batch.marks[i] = marks_[batch.marks[i]];
        }
    });
}

}  // namespace sweep
