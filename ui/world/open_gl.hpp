#pragma once

#include "core/engine/conventions.hpp"
#include "core/engine/world.hpp"
#include "core/raster/canvas.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace pixelstep::ui {

/// The text of the vertex shader, and then of the fragment shader.
using Shaders = std::array<std::string, 2>;

struct ShaderError {
  std::optional<std::size_t> shader; ///< none where the two do not link
  int line = 0;                      ///< from 1; 0 if the driver names none
  std::string message;
};

/// The real OpenGL, as far as the workbench needs it.
class OpenGl {
public:
  /// The built-in shaders have room for this many, besides the ambient ones.
  static constexpr std::size_t mostLights = 32;

  virtual ~OpenGl() = default;

  virtual std::string driverName() const = 0;
  virtual const Shaders& builtInShaders() const = 0;
  /// If there are errors, the shaders in use stay as they were.
  virtual std::vector<ShaderError> use(const Shaders& shaders) = 0;
  /// A picture of the world's viewport, with `uncovered` as its background. Throws InputError if it is too large.
  virtual Canvas draw(const World& world, PixelCenter pixelCenter, double time) = 0;
};

} // namespace pixelstep::ui
