#include "core/base/format.hpp"

namespace pixelstep {

std::string formattedFrom(std::string_view pattern, std::format_args values) { return std::vformat(pattern, values); }

} // namespace pixelstep
