#pragma once

#include "core/trace/ledger.hpp"

#include <cstddef>
#include <memory>
#include <vector>

namespace pixelstep {

/// A list or stack for a checkpoint to name. Copies share all but its end, so a keyframe costs little.
template <class T> class SharedList {
public:
  std::size_t size() const { return chunks_.size() * chunkSize + tail_.size(); }
  bool empty() const { return tail_.empty(); }
  const T& back() const { return tail_.back(); }
  const T& operator[](std::size_t index) const {
    const std::size_t frozen = chunks_.size() * chunkSize;
    return index < frozen ? chunks_[index / chunkSize]->items[index % chunkSize] : tail_[index - frozen];
  }

  void push(T item) {
    // Freezing half leaves slack, so that a stack which hovers at the boundary does not copy on every step.
    if (tail_.size() == 2 * chunkSize) [[unlikely]] {
      const auto middle = tail_.begin() + chunkSize;
      chunks_.push_back(std::make_shared<const Chunk>(std::vector<T>(tail_.begin(), middle)));
      tail_.erase(tail_.begin(), middle);
    }
    tail_.push_back(std::move(item));
  }

  T pop() {
    T item = std::move(tail_.back());
    tail_.pop_back();
    if (tail_.empty() && !chunks_.empty()) [[unlikely]] {
      tail_ = chunks_.back()->items;
      chunks_.pop_back();
    }
    return item;
  }

  std::vector<T> toVector() const {
    std::vector<T> all;
    all.reserve(size());
    for (const auto& chunk : chunks_) all.insert(all.end(), chunk->items.begin(), chunk->items.end());
    all.insert(all.end(), tail_.begin(), tail_.end());
    return all;
  }

  std::size_t keptBytes(const Ledger& ledger) const {
    for (auto chunk = chunks_.rbegin(); chunk != chunks_.rend() && !(*chunk)->charge; ++chunk)
      (*chunk)->charge = Charge(ledger, chunkSize * sizeof(T));
    return chunks_.size() * sizeof(chunks_[0]) + tail_.size() * sizeof(T);
  }

private:
  static constexpr std::size_t chunkSize = 1024;

  struct Chunk {
    std::vector<T> items;
    mutable Charge charge{};
  };

  std::vector<std::shared_ptr<const Chunk>> chunks_;
  std::vector<T> tail_; // empty only when the whole list is
};

} // namespace pixelstep
