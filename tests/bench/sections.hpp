#pragma once

#include "tests/bench/options.hpp"

namespace pixelstep {

/// Drawing beside other libraries. Throws if one of them draws a different picture.
void measureDrawing(const BenchOptions& options);
/// Recording and seeking, for every algorithm.
void measureStepping(const BenchOptions& options);
/// The search of a whole run for a line, a pixel and a condition.
void measureBreakpoints(const BenchOptions& options);
/// How long a small mesh takes to follow its camera, and a huge one to load, record and seek.
void measureMeshes(const BenchOptions& options);
/// Checking a folder of images, beside only decoding them.
void measureChecking(const BenchOptions& options);
/// Each command of the program, at two sizes.
void measureCommands(const BenchOptions& options);

} // namespace pixelstep
