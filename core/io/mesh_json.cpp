#include "core/io/mesh_json.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/fields.hpp"
#include "core/io/files.hpp"
#include "core/io/obj_file.hpp"

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

/// Calls `read` on each entry. A fault names the entry by its number from 0, as faces do.
void readEach(const Json& value, const std::string& key, const std::string& entryName, const auto& read) {
  within(key, [&] {
    const Json list = value.is_string() ? listFromText(value.get<std::string>()) : value;
    if (!list.is_array() || list.empty()) refuseValue(value, "a list that is not empty");
    checkMeshSize(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) within(entryName + " " + std::to_string(i), [&] { read(list[i]); });
  });
}

glm::dvec3 readVector(const Json& value) {
  const std::vector<Number> parts = readNumbers(value, 3);
  for (const Number& part : parts) NumbersSlot().check(part);
  return {parts[0].toDouble(), parts[1].toDouble(), parts[2].toDouble()};
}

glm::dvec3 readColor(const Json& value) {
  const Triple channels = readInk(value).channels;
  return glm::dvec3(channels[0].toDouble(), channels[1].toDouble(), channels[2].toDouble()) / 255.0;
}

void readFace(Mesh& mesh, const Json& face) {
  if (!face.is_array() || face.size() < 3) refuseValue(face, "three or more vertex numbers, such as [0, 1, 2]");
  std::vector<std::uint32_t> corners;
  for (const Json& corner : face) {
    const Number index = readNumber(corner);
    if (!index.isWhole() || index < 0 || index >= mesh.positions.size())
      refuseValue(corner, "the index of a vertex, from 0 to " + std::to_string(mesh.positions.size() - 1));
    corners.push_back(static_cast<std::uint32_t>(index.floor()));
  }
  mesh.addFace(corners);
}

std::vector<glm::dvec3> readPerVertex(const Json* value, const std::string& key, std::size_t count,
                                      glm::dvec3 (*read)(const Json&)) {
  std::vector<glm::dvec3> entries;
  if (value == nullptr) return entries;
  readEach(*value, key, "vertex", [&](const Json& entry) { entries.push_back(read(entry)); });
  if (entries.size() != count)
    throw InputError(key + ": there are " + std::to_string(entries.size()) + " for " + std::to_string(count) +
                     " vertices; give one for each vertex");
  return entries;
}

MeshSource meshInFile(const std::string& name, const fs::path& folder) {
  return within(name, [&] { return readObjFile(folder / name); });
}

} // namespace

MeshSource readMesh(const Json& value, const fs::path& folder) {
  if (value.is_null()) return {};
  if (value.is_string()) {
    const std::string name = value.get<std::string>();
    return extensionOf(name) == ".obj" ? meshInFile(name, folder) : builtInMesh(name);
  }
  constexpr std::string_view wanted =
      R"(a name such as "cube", {"file": "teapot.obj"}, or {"vertices": [...], "faces": [[0, 1, 2]]})";
  if (!value.is_object()) refuseValue(value, wanted);
  const std::vector<const Json*> members = membersOf(value, {"file", "vertices", "faces", "colors", "normals"});
  if (members[0] != nullptr && value.size() == 1) return meshInFile(readString(*members[0]), folder);
  if (members[0] != nullptr || members[1] == nullptr || members[2] == nullptr) refuseValue(value, wanted);

  Mesh mesh;
  readEach(*members[1], "vertices", "vertex", [&](const Json& entry) { mesh.positions.push_back(readVector(entry)); });
  readEach(*members[2], "faces", "face", [&](const Json& entry) { readFace(mesh, entry); });
  mesh.colors = readPerVertex(members[3], "colors", mesh.positions.size(), readColor);
  mesh.normals = readPerVertex(members[4], "normals", mesh.positions.size(), readVector);
  mesh.completeNormals(false); // a vertex typed twice asks for a crease
  return {MeshSource::Kind::Typed, "", std::make_shared<const Mesh>(std::move(mesh)),
          std::make_shared<const std::string>(value.dump())};
}

Json toJson(const MeshSource& source, const fs::path& folder) {
  if (source.kind == MeshSource::Kind::BuiltIn) return source.name;
  if (source.kind == MeshSource::Kind::File) return {{"file", pathFrom(folder, source.name)}};
  return source.kind == MeshSource::Kind::Typed ? Json::parse(*source.typed) : Json();
}

} // namespace pixelstep
