#include "tests/bench/peers/peer.hpp"

#ifdef PIXELSTEP_SOFTWARE_GL

#include "app/gl_context.hpp"
#include "app/gl_program.hpp"
#include "tests/bench/preset_text.hpp"
#include "tests/bench/software_gl.hpp"

#include <glad/glad.h>

namespace pixelstep {
namespace {

constexpr GLsizei side = benchSide;

struct GlCorner {
  glm::vec3 position;
  Color color;
};

void attach(GLenum format, GLenum attachment, GLsizei width) {
  GLuint buffer = 0;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorage(GL_RENDERBUFFER, format, width, side);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

/// The cheapest shaders that there are, one vertex buffer and one call.
class GlDrawer {
public:
  GlDrawer(const Triangles& corners, GLsizei stride) : count_(static_cast<GLsizei>(corners.size())) {
    if (!std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).contains("llvmpipe"))
      throw std::runtime_error("the OpenGL driver is not llvmpipe");
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    attach(GL_RGBA8, GL_COLOR_ATTACHMENT0, stride);
    attach(GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT, stride);
    glViewport(0, 0, side, side);
    glPixelStorei(GL_PACK_ROW_LENGTH, stride);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    glClear(GL_COLOR_BUFFER_BIT);

    std::vector<GlCorner> vertices;
    for (const auto& [color, at, depth] : corners)
      vertices.push_back({glm::dvec3((at.toVec() + 0.5) / double{side}, depth) * 2.0 - 1.0, color});
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenBuffers(1, &name);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * GLsizei{sizeof(GlCorner)}, vertices.data(), GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(GlCorner), nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    const auto* colors = reinterpret_cast<const void*>(offsetof(GlCorner, color));
    glVertexAttribPointer(1, GL_BGRA, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(GlCorner), colors);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    program_.use();
    glFinish();
  }

  void draw() const {
    glClear(GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLES, 0, count_);
    glFinish();
  }

private:
  GlContext context_{Pixel{16, 16}, true};
  GlProgram program_{
      {"#version 330 core\nin vec3 position; in vec4 color; noperspective out vec4 blended;"
       "void main() { gl_Position = vec4(position, 1); blended = color; }",
       "#version 330 core\nnoperspective in vec4 blended; out vec4 result; void main() { result = blended; }"},
      std::array{"position", "color"}};
  GLsizei count_;
};

std::optional<Attempt> attempt(const Shapes& shapes, Canvas& canvas) {
  const auto* corners = std::get_if<Triangles>(&shapes);
  if (corners == nullptr) return std::nullopt;
  useSoftwareGlOnThisThread();
  const auto drawer = std::make_shared<const GlDrawer>(*corners, rowBytesOf(canvas) / 4);
  return Attempt{[drawer] { drawer->draw(); },
                 [&canvas] { glReadPixels(0, 0, side, side, GL_BGRA, GL_UNSIGNED_BYTE, bytesOf(canvas)); }};
}

} // namespace
} // namespace pixelstep

pixelstep::Peer pixelstep::llvmpipePeer() { return {"llvmpipe", "from Mesa", attempt}; }

#else

pixelstep::Peer pixelstep::llvmpipePeer() { return {"llvmpipe", "is skipped, since this build has no Mesa"}; }

#endif
