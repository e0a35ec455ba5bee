#include "core/io/obj_file.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/io/files.hpp"

#include <glm/common.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <spanstream>
#include <unordered_map>
#include <utility>

namespace pixelstep {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Blanks out the comments and continuations that tinyobjloader would read as data. Nothing moves.
std::string withPlainLines(std::string_view source) {
  std::string text(source);
  const auto endOfLine = [&](std::size_t from) { return std::min(text.find_first_of("\r\n", from), text.size()); };
  for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at))
    std::fill_n(&text[at], endOfLine(at) - at, ' ');
  for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1))
    for (const std::string_view continuation : {"\\\r\n", "\\\n"})
      if (text.compare(at, continuation.size(), continuation) == 0) std::fill_n(&text[at], continuation.size(), ' ');
  return text;
}

class ObjReader {
public:
  explicit ObjReader(std::string_view source) : source_(source), text_(withPlainLines(source)), stream_(text_) {}

  Mesh read() && {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, float, float, float, float) { static_cast<ObjReader*>(self)->addVertex(); };
    callbacks.normal_cb = [](void* self, float, float, float) { static_cast<ObjReader*>(self)->addNormal(); };
    callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<ObjReader*>(self)->noteFace({corners, static_cast<std::size_t>(count)});
    };
    tinyobj::LoadObjWithCallback(stream_, callbacks, this);
    if (faces_.empty()) throw InputError(R"(it has no faces. An OBJ file has lines such as "v 0 1 0" and "f 1 2 3")");
    if (mesh_.colors.size() != mesh_.positions.size()) mesh_.colors.clear();
    buildFaces();
    mesh_.completeNormals(true);
    return std::move(mesh_);
  }

private:
  /// Counted from 1. A normal of 0 is none.
  struct Corner {
    int vertex;
    int normal;
  };
  struct Face {
    std::size_t corners;
    std::size_t lineStart;
  };

  [[noreturn]] void refuse(const std::string& cause) const {
    const std::string_view before = source_.substr(0, lineStart_);
    const auto number = 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    const std::string_view line = source_.substr(lineStart_, source_.find_first_of("\r\n", lineStart_) - lineStart_);
    throw InputError("line " + std::to_string(number) + ": " + inQuotes(trimmed(line)) + ": " + cause);
  }

  /// The line that has just been read, after its keyword.
  std::string_view arguments() {
    const auto position = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    const std::string_view read = trimmedEnd(std::string_view(text_).substr(0, position));
    lineStart_ = read.find_last_of("\r\n") + 1;
    const std::string_view line = trimmed(read.substr(lineStart_));
    return line.substr(std::min(line.find_first_of(blanks), line.size()));
  }
  static std::string_view trimmedEnd(std::string_view text) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
  }

  /// tinyobjloader rounds to float and takes a faulty number as 0, so the values come from the line itself.
  void readNumbers() {
    numbers_.clear();
    for (std::string_view rest = trimmed(arguments()); !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find_first_of(blanks));
      const char* last = std::to_address(word.end());
      double& value = numbers_.emplace_back();
      const auto [end, fault] = std::from_chars(&word.front() + (word.starts_with('+') ? 1 : 0), last, value);
      if (fault != std::errc() || end != last) refuse(inQuotes(word) + " is not a number such as -1.25");
      rest = trimmed(rest.substr(word.size()));
    }
    if (numbers_.size() < 3) refuse("it needs three numbers: x, y and z");
  }
  glm::dvec3 vectorAt(std::size_t first) const { return {numbers_[first], numbers_[first + 1], numbers_[first + 2]}; }
  bool isWithinLimits() const {
    return std::ranges::all_of(numbers_, [](double value) { return std::abs(value) <= limits::coordinate; });
  }

  void addVertex() {
    readNumbers();
    if (!isWithinLimits()) refuse("coordinates must be within the limit, ±" + withThousands(limits::coordinate));
    mesh_.positions.push_back(vectorAt(0));
    checkMeshSize(mesh_.positions.size());
    if (numbers_.size() < 6) return;
    mesh_.colors.push_back(glm::clamp(vectorAt(3), 0.0, 255.0));
    colorsAreBytes_ = colorsAreBytes_ || std::max({numbers_[3], numbers_[4], numbers_[5]}) >= 2;
  }

  void addNormal() {
    readNumbers();
    normals_.push_back(isWithinLimits() ? vectorAt(0) : glm::dvec3(0)); // exporters write "nan" for a face with no area
  }

  void noteFace(std::span<const tinyobj::index_t> corners) {
    int digits = 0;
    for (const char letter : arguments()) {
      digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
      if (digits > 9) refuse("an index is too large");
      if (digits == 0 && !std::string_view(" /\t-+").contains(letter))
        refuse("each index must be a whole number, as in 7, 7/2, 7//3 or 7/2/3");
    }
    if (corners.size() < 3) refuse("a face needs at least three vertices");
    const auto fromStart = [&](int index, std::size_t count, const std::string& what) {
      if (index < -static_cast<int>(count))
        refuse(what + " index " + std::to_string(index) + " counts back past the " + std::to_string(count) +
               " above it");
      return index < 0 ? static_cast<int>(count) + index + 1 : index;
    };
    for (const tinyobj::index_t& corner : corners)
      corners_.push_back({fromStart(corner.vertex_index, mesh_.positions.size(), "vertex"),
                          fromStart(corner.normal_index, normals_.size(), "normal")});
    faces_.push_back({corners.size(), lineStart_});
  }

  void checkIndex(int index, std::size_t count, std::string_view what) const {
    if (index < 1 || std::cmp_greater(index, count))
      refuse(std::string(what) + " index " + std::to_string(index) + " is out of range: the file has " +
             std::to_string(count) + ", counted from 1");
  }

  std::uint32_t vertexFor(const Corner& corner) {
    checkIndex(corner.vertex, normalOf_.size(), "vertex");
    if (corner.normal != 0) checkIndex(corner.normal, normals_.size(), "normal");
    const auto own = static_cast<std::uint32_t>(corner.vertex - 1);
    const glm::dvec3 normal =
        corner.normal == 0 ? glm::dvec3(0) : normals_[static_cast<std::size_t>(corner.normal - 1)];
    if (normalOf_[own] == unused) {
      normalOf_[own] = corner.normal;
      mesh_.normals[own] = normal;
    }
    if (mesh_.normals[own] == normal) return own;

    const auto [copy, isNew] =
        copies_.try_emplace(std::uint64_t{own} << 32U | static_cast<std::uint32_t>(corner.normal),
                            static_cast<std::uint32_t>(mesh_.positions.size()));
    if (isNew) {
      mesh_.positions.push_back(mesh_.positions[own]);
      mesh_.normals.push_back(normal);
      if (!mesh_.colors.empty()) mesh_.colors.push_back(mesh_.colors[own]);
      checkMeshSize(mesh_.positions.size());
    }
    return copy->second;
  }

  /// Only now, since a face may come before its vertices.
  void buildFaces() {
    for (glm::dvec3& color : mesh_.colors) color = colorsAreBytes_ ? color / 255.0 : glm::min(color, 1.0);
    normalOf_.assign(mesh_.positions.size(), unused);
    mesh_.normals.assign(mesh_.positions.size(), glm::dvec3(0));
    std::vector<std::uint32_t> vertices;
    auto corner = corners_.begin();
    for (const Face& face : faces_) {
      lineStart_ = face.lineStart;
      vertices.clear();
      while (vertices.size() < face.corners) vertices.push_back(vertexFor(*corner++));
      mesh_.addFace(vertices);
    }
  }

  static constexpr int unused = -1;

  std::string_view source_;
  std::string text_;
  std::ispanstream stream_;
  std::size_t lineStart_ = 0;
  std::vector<double> numbers_;
  Mesh mesh_;
  bool colorsAreBytes_ = false;
  std::vector<glm::dvec3> normals_;
  std::vector<Corner> corners_;
  std::vector<Face> faces_;
  std::vector<int> normalOf_; ///< the first that each of the file's vertices is used with
  std::unordered_map<std::uint64_t, std::uint32_t> copies_;
};

} // namespace

Mesh parseObj(std::string_view text) { return ObjReader(text).read(); }

MeshSource readObjFile(const std::filesystem::path& file) {
  return {MeshSource::Kind::File, std::filesystem::absolute(file).lexically_normal().string(),
          std::make_shared<const Mesh>(parseObj(readText(file)))};
}

} // namespace pixelstep
