#pragma once

#include "core/trace/explanation.hpp"

namespace pixelstep {

/// Asks for a number. `prompt` is a question without its question mark.
void askNumber(Explanation& e, std::string key, const Value& prompt, const Number& answer);
void askPoint(Explanation& e, std::string key, const Value& prompt, const Point& answer);
void askPixel(Explanation& e, std::string key, const Value& prompt, Pixel answer);
void askChoice(Explanation& e, std::string key, const Value& prompt, std::vector<std::string> choices,
               std::size_t answer);

/// Notes inside tests, colour reads or depth tests, which are part of what a run costs.
inline void noteTests(Explanation& e, Int count = 1) {
  e.events.insert(e.events.end(), static_cast<std::size_t>(count), "test");
}

} // namespace pixelstep
