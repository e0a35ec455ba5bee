#include "app/gl_renderer.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/editor/comparison.hpp"
#include "core/io/files.hpp"

#include <glad/glad.h>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <utility>

namespace pixelstep {
namespace {

constexpr std::array<const char*, 6> inputNames{"position", "normal", "color", "faceCenter", "faceNormal", "faceColor"};
using Inputs = std::array<glm::vec3, inputNames.size()>;

/// Where drawing goes while it lives. Its stencil records the coverage, whatever a shader writes as a colour.
class Target {
public:
  explicit Target(const PixelBox& box)
      : box_(box), width_(static_cast<GLsizei>(box.width)), height_(static_cast<GLsizei>(box.height)) {
    glGenFramebuffers(1, &frame_);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    glGenRenderbuffers(2, planes_.data());
    attach(planes_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(planes_[1], GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    glViewport(0, 0, width_, height_);
    glDisable(GL_DITHER);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target() {
    for (const int feature : {GL_STENCIL_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(static_cast<GLenum>(feature));
    glDeleteFramebuffers(1, &frame_);
    glDeleteRenderbuffers(2, planes_.data());
  }

  Canvas picture() const {
    const auto count = static_cast<std::size_t>(box_.width * box_.height);
    std::vector<std::uint32_t> colors(count);
    std::vector<std::uint8_t> stencil(count);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width_, height_, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, colors.data());
    glReadPixels(0, 0, width_, height_, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, stencil.data());
    Canvas canvas(box_, uncovered);
    std::size_t i = 0;
    for (Int y = 0; y < box_.height; ++y)
      for (Int x = 0; x < box_.width; ++x, ++i)
        if (stencil[i] != 0) canvas[box_.origin + Pixel{x, y}] = {colors[i] & white.rgb};
    return canvas;
  }

private:
  void attach(GLuint plane, GLenum format, GLenum role) const {
    glBindRenderbuffer(GL_RENDERBUFFER, plane);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width_, height_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, plane);
  }

  PixelBox box_;
  GLsizei width_;
  GLsizei height_;
  GLuint frame_ = 0;
  std::array<GLuint, 2> planes_{};
};

/// Sends triangles a batch at a time, so that a huge mesh is never copied whole.
class TriangleStream {
public:
  explicit TriangleStream(const GlProgram& program) : program_(program) {
    glGenVertexArrays(1, &layout_);
    glBindVertexArray(layout_);
    glGenBuffers(1, &buffer_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (GLuint i = 0; i < inputNames.size(); ++i) {
      glEnableVertexAttribArray(i);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
      glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof(Inputs), reinterpret_cast<void*>(i * sizeof(glm::vec3)));
    }
  }
  TriangleStream(const TriangleStream&) = delete;
  TriangleStream& operator=(const TriangleStream&) = delete;
  ~TriangleStream() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &layout_);
  }

  void add(const WorldObject& object, std::size_t face) {
    if (&object != object_ || batch_.size() >= 30'000) flush();
    object_ = &object;
    const Mesh& mesh = *object.mesh;
    const auto& corners = mesh.triangles[face];
    const glm::dvec3 a = mesh.positions[corners[0]];
    const glm::dvec3 b = mesh.positions[corners[1]];
    const glm::dvec3 c = mesh.positions[corners[2]];
    const glm::dvec3 faceNormal = glm::normalize(glm::cross(b - a, c - a));
    const auto colorOf = [&](std::uint32_t i) { return mesh.colors.empty() ? object.color : mesh.colors[i]; };
    const glm::dvec3 faceColor = (colorOf(corners[0]) + colorOf(corners[1]) + colorOf(corners[2])) / 3.0;
    for (const std::uint32_t i : corners)
      batch_.push_back({mesh.positions[i], mesh.normals[i], colorOf(i), (a + b + c) / 3.0, faceNormal, faceColor});
  }

  void flush() {
    if (batch_.empty()) return;
    program_.set("model", object_->model);
    program_.set("normalMatrix", normalMatrixOf(glm::dmat3(object_->model)));
    program_.set("material.ambient", object_->material.ambient);
    program_.set("material.diffuse", object_->material.diffuse);
    program_.set("material.specular", object_->material.specular);
    program_.set("material.shininess", object_->material.shininess);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch_.size() * sizeof(Inputs)), batch_.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(batch_.size()));
    batch_.clear();
  }

private:
  const GlProgram& program_;
  GLuint layout_ = 0;
  GLuint buffer_ = 0;
  const WorldObject* object_ = nullptr;
  std::vector<Inputs> batch_;
};

struct Face {
  const WorldObject* object;
  std::size_t index;
  float z; ///< of its centroid, in view space; short of the last bits, so that faces at one depth tie
};

std::vector<Face> facesInOrder(const World& world) {
  std::vector<Face> faces;
  for (const WorldObject& object : world.objects) {
    const glm::dmat4 toView = world.view * object.model;
    const std::vector<glm::dvec3>& positions = object.mesh->positions;
    std::size_t index = 0;
    for (const auto& [a, b, c] : object.mesh->triangles) {
      const glm::dvec4 centroid = toView * glm::dvec4((positions[a] + positions[b] + positions[c]) / 3.0, 1);
      faces.push_back({&object, index++, static_cast<float>(centroid.z / centroid.w)});
    }
  }
  if (world.visibility == Visibility::Painter) std::ranges::stable_sort(faces, {}, &Face::z);
  return faces;
}

void setCamera(const GlProgram& program, const World& world, PixelCenter pixelCenter) {
  // OpenGL always samples at halves, so for samples at whole numbers the picture moves by half a pixel.
  const glm::dvec2 halfPixel = 1.0 / Pixel{world.viewport.width, world.viewport.height}.toVec();
  const glm::dvec3 shift(pixelCenter == PixelCenter::Integer ? halfPixel : glm::dvec2(0), 0);
  program.set("projection", glm::translate(glm::dmat4(1), shift) * world.projection);
  program.set("view", world.view);
  program.set("eye", world.eye);
}

void setLights(const GlProgram& program, const World& world) {
  glm::dvec3 ambient(0);
  int count = 0;
  for (const Light& light : world.lights) {
    if (light.kind == Light::Kind::Ambient) {
      ambient += light.color;
    } else if (std::cmp_less(count, ui::OpenGl::mostLights)) {
      program.set(formatted("lights[{}].place", count), glm::dvec4(light.vector, light.kind == Light::Kind::Point));
      program.set(formatted("lights[{}].color", count++), light.color);
    }
  }
  program.set("ambientLight", ambient);
  program.set("lightCount", count);
}

} // namespace

GlRenderer::GlRenderer(const std::filesystem::path& shaderFolder)
    : builtIn_{readText(shaderFolder / "world.vert"), readText(shaderFolder / "world.frag")} {
  for (std::string& shader : builtIn_) shader += readText(shaderFolder / "lighting.glsl");
}

std::string GlRenderer::driverName() const { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

std::vector<ui::ShaderError> GlRenderer::use(const ui::Shaders& shaders) {
  auto program = std::make_unique<GlProgram>(shaders, inputNames);
  if (!program->errors().empty()) return program->errors();
  program_ = std::move(program);
  return {};
}

Canvas GlRenderer::draw(const World& world, PixelCenter pixelCenter, double time) {
  if (!program_ && !use(builtIn_).empty()) throw InputError("this driver does not compile the built-in shaders");
  if (std::max(world.viewport.width, world.viewport.height) > limits::canvasSide)
    throw InputError(formatted("the viewport is more than {} pixels across", limits::canvasSide));
  const Target target(world.viewport);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw InputError(formatted("this driver has no buffer of {} × {} pixels; try a smaller canvas",
                               world.viewport.width, world.viewport.height));
  if (world.visibility == Visibility::ZBuffer) glEnable(GL_DEPTH_TEST);
  if (world.culls) glEnable(GL_CULL_FACE);
  // The front is the side that the eye sees, even through a projection that mirrors.
  glFrontFace(world.projection[0][0] * world.projection[1][1] > 0 ? GL_CCW : GL_CW);

  program_->use();
  setCamera(*program_, world, pixelCenter);
  setLights(*program_, world);
  program_->set("shading", static_cast<int>(world.shading));
  program_->set("perspectiveCorrect", static_cast<int>(world.perspectiveCorrect));
  program_->set("time", time);

  TriangleStream stream(*program_);
  for (const Face& face : facesInOrder(world)) stream.add(*face.object, face.index);
  stream.flush();
  return target.picture();
}

} // namespace pixelstep
