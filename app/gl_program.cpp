#include "app/gl_program.hpp"

#include "core/base/text.hpp"

#include <glad/glad.h>
#include <glm/gtc/type_ptr.hpp>

#include <regex>
#include <sstream>

namespace pixelstep {
namespace {

std::string logOf(GLuint id, PFNGLGETSHADERINFOLOGPROC read) {
  std::string log(8192, '\0');
  GLsizei length = 0;
  read(id, static_cast<GLsizei>(log.size()), &length, log.data());
  log.resize(static_cast<std::size_t>(length));
  return log;
}

} // namespace

std::vector<ui::ShaderError> errorsInLog(const std::string& log, std::optional<std::size_t> shader) {
  // Mesa: "0:7(3): error: …". NVIDIA: "0(7) : error C1008: …". Others: "ERROR: 0:7: …".
  static const std::regex start(R"(^(?:ERROR: )?(?:\d+[:(](\d{1,9})(?:\(\d+\)|\))? ?: )?(?:error(?: \w+)?: )?)");
  std::vector<ui::ShaderError> errors;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    std::smatch match;
    std::regex_search(line, match, start);
    const std::string message(trimmed(std::string_view(line).substr(static_cast<std::size_t>(match.length()))));
    if (!message.empty() && !lowered(message).starts_with("warning"))
      errors.push_back({shader, match[1].matched ? std::stoi(match[1]) : 0, message});
  }
  if (errors.empty()) errors.push_back({shader, 0, "the driver refuses it, and gives no reason"});
  return errors;
}

GlProgram::GlProgram(const ui::Shaders& shaders, std::span<const char* const> inputs) : id_(glCreateProgram()) {
  GLint succeeded = GL_FALSE;
  for (std::size_t i = 0; i < shaders.size(); ++i) {
    const GLuint shader = glCreateShader(i == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    const char* text = shaders[i].c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
    if (succeeded == GL_FALSE)
      for (ui::ShaderError& error : errorsInLog(logOf(shader, glGetShaderInfoLog), i))
        errors_.push_back(std::move(error));
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  if (!errors_.empty()) return;
  for (GLuint i = 0; i < inputs.size(); ++i) glBindAttribLocation(id_, i, inputs[i]);
  glLinkProgram(id_);
  glGetProgramiv(id_, GL_LINK_STATUS, &succeeded);
  if (succeeded == GL_FALSE) errors_ = errorsInLog(logOf(id_, glGetProgramInfoLog), std::nullopt);
}

GlProgram::~GlProgram() { glDeleteProgram(id_); }

void GlProgram::use() const { glUseProgram(id_); }

int GlProgram::locationOf(const std::string& name) const { return glGetUniformLocation(id_, name.c_str()); }

void GlProgram::set(const std::string& name, int value) const { glUniform1i(locationOf(name), value); }

void GlProgram::set(const std::string& name, double value) const {
  glUniform1f(locationOf(name), static_cast<float>(value));
}

void GlProgram::set(const std::string& name, const glm::dvec3& value) const {
  glUniform3fv(locationOf(name), 1, glm::value_ptr(glm::vec3(value)));
}

void GlProgram::set(const std::string& name, const glm::dvec4& value) const {
  glUniform4fv(locationOf(name), 1, glm::value_ptr(glm::vec4(value)));
}

void GlProgram::set(const std::string& name, const glm::dmat3& value) const {
  glUniformMatrix3fv(locationOf(name), 1, GL_FALSE, glm::value_ptr(glm::mat3(value)));
}

void GlProgram::set(const std::string& name, const glm::dmat4& value) const {
  glUniformMatrix4fv(locationOf(name), 1, GL_FALSE, glm::value_ptr(glm::mat4(value)));
}

} // namespace pixelstep
