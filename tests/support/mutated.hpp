#pragma once

#include "tests/support/random.hpp"

#include <string>
#include <vector>

namespace pixelstep {

/// One of the samples, with a few numbers, lines or bytes changed.
std::string mutatedText(const std::vector<std::string>& samples, Random& random);

/// One of the samples, with a few values replaced, moved or dropped. It is still JSON.
std::string mutatedJson(const std::vector<std::string>& samples, Random& random);

} // namespace pixelstep
