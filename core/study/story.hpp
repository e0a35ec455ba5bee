#pragma once

#include "core/engine/scene.hpp"

#include <functional>
#include <optional>

namespace pixelstep {

/// One thing that happened to a pixel, or one item's account of why nothing did.
struct StoryLine {
  enum class Kind : std::uint8_t { Write, Rejection, Remark };

  Kind kind;
  std::size_t stage;
  Int step;      ///< for a remark, the stage's first
  Color color{}; ///< of a write
  Value why{};
};

/// What a pixel's story comes to.
struct StoryEnd {
  Int writes = 0;
  Int rejections = 0;
  Color color{};
  std::optional<Int> lastWrite{}; ///< its step
};

/// Runs the scene once, and tells in order every step that writes or rejects a pixel of its buffer.
/// Stages that do neither give a remark: all of them in a short scene, and those of item `favoured` in a long one.
StoryEnd tellStory(const Scene& scene, Pixel pixel, std::size_t favoured, const std::function<void(StoryLine)>& tell,
                   const Progress& progress = {});

/// "(6, 3) is not drawn."
Value summaryOf(const Scene& scene, Pixel pixel, const StoryEnd& end);

/// The stage's title, and its item's number where the scene has several.
std::string tellerOf(const Scene& scene, std::size_t stage);

} // namespace pixelstep
