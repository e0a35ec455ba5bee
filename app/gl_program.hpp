#pragma once

#include "ui/world/open_gl.hpp"

#include <glm/mat4x4.hpp>

#include <span>
#include <string_view>

namespace pixelstep {

/// A vertex and a fragment shader, compiled and linked. It needs a current context for all its life.
class GlProgram {
public:
  /// `inputs` names the vertex shader's attributes, in the order of their locations.
  GlProgram(const ui::Shaders& shaders, std::span<const char* const> inputs);
  GlProgram(const GlProgram&) = delete;
  GlProgram& operator=(const GlProgram&) = delete;
  ~GlProgram();

  /// It can be used only if there are none.
  const std::vector<ui::ShaderError>& errors() const { return errors_; }

  void use() const;
  // A uniform that the shaders do not have is passed over.
  void set(const std::string& name, int value) const;
  void set(const std::string& name, double value) const;
  void set(const std::string& name, const glm::dvec3& value) const;
  void set(const std::string& name, const glm::dvec4& value) const;
  void set(const std::string& name, const glm::dmat3& value) const;
  void set(const std::string& name, const glm::dmat4& value) const;

private:
  int locationOf(const std::string& name) const;

  unsigned id_;
  std::vector<ui::ShaderError> errors_;
};

/// The errors in a driver's log, at least one. Each driver has its own way to write a line's number.
std::vector<ui::ShaderError> errorsInLog(const std::string& log, std::optional<std::size_t> shader);

} // namespace pixelstep
