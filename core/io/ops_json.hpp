#pragma once

#include "core/engine/ops.hpp"
#include "core/io/json_input.hpp"

namespace pixelstep {

/// A list of operations, or text such as "rotate 30 pivot 8,8; translate 1,2". Throws InputError.
std::vector<Op> readOps(const Json& value, std::size_t dimensions);
Json toJson(const std::vector<Op>& ops, std::size_t dimensions);

} // namespace pixelstep
