// Every large allocation is charged to a meter first, so a sweep stops at its cap by itself.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>
#include <utility>

#include "words.hpp"

namespace sweep {

class Meter {
  public:
    explicit Meter(size_t cap) : cap_(cap) {}

    // Throws std::bad_alloc past the cap.
    void* allocate(size_t bytes);
    void release(void* block, size_t bytes) noexcept;

    size_t peak() const { return peak_; }

  private:
    const size_t cap_;
    std::atomic<size_t> used_{0}, peak_{0};
};

// A metered array of integers that start at zero.
template <class T>
class Buffer {
  public:
    explicit Buffer(Meter& meter, size_t size = 0) : meter_(&meter) { grow(size, 0); }
    Buffer(Buffer&& other) noexcept : meter_(other.meter_) { swap(other); }
    Buffer& operator=(Buffer&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Buffer() { meter_->release(data_, size_ * sizeof(T)); }

    T* data() const { return data_; }
    size_t size() const { return size_; }

    // Makes it hold at least `size` items, of which the first `kept` stay as they are.
    void grow(size_t size, size_t kept) {
        if (size <= size_) return;
        size = std::max(size, size_ + size_ / 2);
        T* larger = static_cast<T*>(meter_->allocate(size * sizeof(T)));
        std::copy_n(data_, kept, larger);
        std::fill(larger + kept, larger + size, T{});
        meter_->release(data_, size_ * sizeof(T));
        data_ = larger;
        size_ = size;
    }

  private:
    void swap(Buffer& other) noexcept {
        std::swap(meter_, other.meter_);
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
    }

    Meter* meter_;
    T* data_ = nullptr;
    size_t size_ = 0;
};

// Layers are stored in chunks. One that has been read is written again at once, so a sweep holds
// little more than one layer.
struct Chunk {
    static constexpr size_t kWords = 511;
    Chunk* next;
    Word words[kWords];
};

class ChunkPool {
  public:
    explicit ChunkPool(Meter& meter) : meter_(meter) {}
    ChunkPool(const ChunkPool&) = delete;
    ChunkPool& operator=(const ChunkPool&) = delete;
    ~ChunkPool();

    Chunk* take();
    void give_back(Chunk* first, Chunk* last);

  private:
    Meter& meter_;
    std::mutex mutex_;
    Chunk* free_ = nullptr;
    std::vector<std::pair<void*, size_t>> slabs_;
};

}  // namespace sweep
