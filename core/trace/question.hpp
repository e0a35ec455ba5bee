#pragma once

#include "core/trace/figure.hpp"

#include <string>
#include <vector>

namespace pixelstep {

/// Something that a step decides, for a student to say first. It is put while the step before is on show.
struct Question {
  enum class Kind : std::uint8_t {
    Pixel,  ///< clicked on the grid, or typed
    Point,  ///< typed; its coordinates may be fractions
    Number, ///< typed
    Bits,   ///< typed, such as an outcode
    Choice, ///< one of `choices`
  };

  Kind kind;
  std::string key; ///< what is asked, such as "p"; the same at every step that asks it
  Value prompt;    ///< with the numbers that are needed, but never the answer
  Value answer;    ///< a Point for the first two kinds, and text for the last two
  std::vector<std::string> choices{};
  Figure hint{}; ///< such as both candidates, drawn alike
};

} // namespace pixelstep
