#pragma once

#include <stdexcept>
#include <string>

namespace pixelstep {

/// A fault in what the user gave us. Its text is shown as it is.
class InputError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Runs `action`, and puts `place` in front of any InputError, so that nested readers spell out a path.
template <class Action> decltype(auto) within(const std::string& place, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

} // namespace pixelstep
