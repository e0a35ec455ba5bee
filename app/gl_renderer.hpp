#pragma once

#include "app/gl_program.hpp"

#include <filesystem>
#include <memory>

namespace pixelstep {

/// Draws worlds off screen. It needs a current context for all its life.
class GlRenderer final : public ui::OpenGl {
public:
  /// Throws InputError if the built-in shaders are not in `shaderFolder`.
  explicit GlRenderer(const std::filesystem::path& shaderFolder);

  std::string driverName() const override;
  const ui::Shaders& builtInShaders() const override { return builtIn_; }
  std::vector<ui::ShaderError> use(const ui::Shaders& shaders) override;
  Canvas draw(const World& world, PixelCenter pixelCenter, double time) override;

private:
  ui::Shaders builtIn_;
  std::unique_ptr<GlProgram> program_;
};

} // namespace pixelstep
