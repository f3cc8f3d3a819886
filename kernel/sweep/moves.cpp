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
    for (const Move& move : moves) {
        require(move.mark != kDead, "a mark is out of range");
        for (const Words* part : {&move.mask, &move.value, &move.clear, &move.put})
            require(part->size() == key_words, "a move is not as long as a state");
        mark_bound_ = std::max(mark_bound_, size_t{move.mark} + 1);
        for (size_t k = 0; k < key_words; ++k) {
            require(!(move.value[k] & ~move.mask[k]), "a move asks for bits outside its mask");
            if (!move.rare) stirred_[k] |= move.clear[k] | move.put[k];
        }
    }
    fan_out_ = most_compatible(moves);
    for (size_t first = 0; first < moves.size(); first += kPageMoves)
        pages_.push_back(page_of(&moves[first], std::min(kPageMoves, moves.size() - first)));
}

MoveSet::Page MoveSet::page_of(const Move* moves, size_t count) const {
    Page page;
    page.all = (Word{1} << count) - 1;
    page.effects.resize((kPageMoves + 1) * 2 * key_words_);
    for (size_t word = 0; word < key_words_; ++word) {
        Word read = 0;
        for (size_t m = 0; m < count; ++m) {
            read |= moves[m].mask[word];
            page.marks[m] = moves[m].mark;
            page.effects[2 * m * key_words_ + word] = ~moves[m].clear[word];
            page.effects[(2 * m + 1) * key_words_ + word] = moves[m].put[word];
        }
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

void MoveSet::expand(const Word* states, size_t stride, size_t count, Batch& batch) const {
    batch.key_words = key_words_;
    batch.make_room(count * fan_out_ + 2);
    with_length(key_words_, [&](auto fixed) {
        const size_t words = fixed() ? fixed() : key_words_;
        Word* const keys = batch.keys.data();
        std::uint32_t* const origins = batch.origins.data();
        Mark* const marks = batch.marks.data();
        size_t size = 0;
        for (size_t origin = 0; origin < count; ++origin) {
            const Word* state = states + origin * stride;
            for (const Page& page : pages_) {
                Word fitting = page.all;
                for (const Sieve& sieve : page.sieves)
                    fitting &= sieve.allowed[(state[sieve.word] >> sieve.shift) & 255];
                const auto play_next = [&] {
                    const auto m =
                        static_cast<size_t>(std::countr_zero(fitting | Word{1} << kPageMoves));
                    const Word* effect = page.effects.data() + 2 * m * words;
                    for (size_t k = 0; k < words; ++k)
                        keys[size * words + k] = (state[k] & effect[k]) | effect[words + k];
                    origins[size] = static_cast<std::uint32_t>(origin);
                    marks[size] = page.marks[m];
                    size += fitting != 0;
                    fitting &= fitting - 1;
                };
                // Few states have more than two moves, so playing two blindly saves a branch
                // that could not be predicted.
                play_next();
                do play_next();
                while (fitting);
            }
        }
        batch.size = size;
    });
}

}  // namespace sweep
