#pragma once

#include <memory>
#include <utility>

namespace pixelstep {

/// A value that copies share until one of them edits it. It keeps undo and re-runs cheap on large inputs.
template <class T> class Shared {
public:
  Shared() = default;
  Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

  const T& operator*() const {
    static const T empty{};
    return value_ ? *value_ : empty;
  }
  const T* operator->() const { return &**this; }

  T& edit() {
    if (value_.use_count() != 1) value_ = std::make_shared<T>(**this);
    return *value_;
  }

private:
  std::shared_ptr<T> value_;
};

/// One visitor from several lambdas.
template <class... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};

} // namespace pixelstep
