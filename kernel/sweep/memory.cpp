#include "memory.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sweep {
namespace {

constexpr size_t kHugePage = size_t{2} << 20;

std::align_val_t alignment(size_t bytes) {
    return std::align_val_t{bytes >= kHugePage ? kHugePage : 64};
}

}  // namespace

void* Meter::allocate(size_t bytes) {
    const size_t used = used_ += bytes;
    void* block = used > cap_ ? nullptr : ::operator new(bytes, alignment(bytes), std::nothrow);
    if (!block) {
        used_ -= bytes;
        throw std::bad_alloc();
    }
    size_t peak = peak_;
    while (peak < used && !peak_.compare_exchange_weak(peak, used)) {
    }
#ifdef MADV_HUGEPAGE
    // Buckets are scattered all over memory, and small pages would swamp the address cache.
    if (bytes >= kHugePage) madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void Meter::release(void* block, size_t bytes) noexcept {
    if (!block) return;
    ::operator delete(block, alignment(bytes));
    used_ -= bytes;
}

ChunkPool::~ChunkPool() {
    for (const auto& [block, bytes] : slabs_) meter_.release(block, bytes);
}

Chunk* ChunkPool::take() {
    const std::lock_guard lock(mutex_);
    if (!free_) {
        // Slabs start small, for small boards and tight caps, and grow with what is held.
        const size_t count = size_t{8} << std::min<size_t>(slabs_.size() / 4, 11);
        slabs_.emplace_back(nullptr, count * sizeof(Chunk));
        auto& [block, bytes] = slabs_.back();
        block = meter_.allocate(bytes);
        for (size_t i = count; i-- > 0;) {
            Chunk* chunk = new (static_cast<Chunk*>(block) + i) Chunk;
            chunk->next = std::exchange(free_, chunk);
        }
    }
    Chunk* chunk = free_;
    free_ = std::exchange(chunk->next, nullptr);
    return chunk;
}

void ChunkPool::give_back(Chunk* first, Chunk* last) {
    const std::lock_guard lock(mutex_);
    last->next = std::exchange(free_, first);
}

}  // namespace sweep
