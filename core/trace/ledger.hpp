#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <utility>

namespace pixelstep {

/// The bytes that one timeline holds.
using Ledger = std::shared_ptr<std::atomic<std::size_t>>;

/// Counts a block against a ledger for as long as the block lives, however many keyframes share it.
class Charge {
public:
  Charge() = default;
  Charge(Ledger ledger, std::size_t bytes) : ledger_(std::move(ledger)), bytes_(bytes) { *ledger_ += bytes_; }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  Charge(Charge&& other) noexcept = default;
  Charge& operator=(Charge&& other) noexcept {
    std::swap(ledger_, other.ledger_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Charge() {
    if (ledger_) *ledger_ -= bytes_;
  }

  explicit operator bool() const { return ledger_ != nullptr; }
  std::size_t bytes() const { return bytes_; }

private:
  Ledger ledger_;
  std::size_t bytes_ = 0;
};

template <class T>
concept SharesBlocks = requires(const T& local, const Ledger& ledger) { local.keptBytes(ledger); };

/// The heap bytes that a keyframe's own copy of `local` takes. A type with shared blocks charges those itself.
template <class T> std::size_t keptBytes(const T& local, const Ledger& ledger) {
  if constexpr (SharesBlocks<T>)
    return local.keptBytes(ledger);
  else if constexpr (requires { local.capacity(); })
    return local.size() * sizeof(typename T::value_type);
  else
    return 0;
}

} // namespace pixelstep
