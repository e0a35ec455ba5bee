#include "core/base/error.hpp"
#include "core/engine/world.hpp"
#include "core/io/document_file.hpp"
#include "core/io/mesh_json.hpp"
#include "core/io/obj_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/random.hpp"
#include "tests/support/traced.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <numbers>

namespace pixelstep {
namespace {

using Triangles = std::vector<std::array<std::uint32_t, 3>>;
constexpr double pi = std::numbers::pi;
const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

glm::dvec3 areaOf(const Mesh& mesh, const std::array<std::uint32_t, 3>& triangle) {
  const auto [a, b, c] = triangle;
  return glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]) / 2.0;
}

std::string faultIn(const auto& read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(BuiltInMesh, HasItsSolidsVolumeAndOutwardNormals) {
  const std::vector<std::pair<std::string, double>> volumes{{"cube", 8},
                                                            {"color-cube", 8},
                                                            {"plane", 0},
                                                            {"sphere", 4 * pi / 3},
                                                            {"cylinder", 2 * pi},
                                                            {"cone", 2 * pi / 3},
                                                            {"torus", 2 * pi * pi * 0.75 / 16}};
  ASSERT_EQ(volumes.size(), builtInMeshNames().size());
  for (const auto& [name, expected] : volumes) {
    const Mesh& mesh = *builtInMesh(name).mesh;
    double volume = 0;
    glm::dvec3 area(0);
    for (const auto& triangle : mesh.triangles) {
      area += areaOf(mesh, triangle);
      volume += glm::dot(mesh.positions[triangle[0]], areaOf(mesh, triangle)) / 3;
      for (const std::uint32_t corner : triangle) {
        EXPECT_NEAR(glm::length(mesh.normals[corner]), 1, 1e-12) << name;
        EXPECT_GT(glm::dot(mesh.normals[corner], glm::normalize(areaOf(mesh, triangle))), 0.9) << name;
      }
    }
    EXPECT_NEAR(volume, expected, 0.06 * expected) << name;
    EXPECT_NEAR(glm::length(area), name == "plane" ? 4 : 0, 1e-12) << name << " has a hole";
  }
}

TEST(Mesh, CutsAConcaveFaceWithoutOverlaps) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Mesh mesh;
    std::vector<std::uint32_t> corners;
    const auto count = static_cast<std::uint32_t>(random.between(4, 30));
    for (std::uint32_t i = 0; i < count; ++i) {
      const auto radius = static_cast<double>(random.between(1, 9));
      mesh.positions.emplace_back(3, radius * std::cos(2 * pi * i / count), radius * std::sin(2 * pi * i / count));
      corners.push_back(i);
    }
    mesh.addFace(corners);
    ASSERT_EQ(mesh.triangles.size(), count - 2);
    for (const auto& triangle : mesh.triangles) ASSERT_GT(areaOf(mesh, triangle).x, -1e-9) << round;
  }
}

TEST(ObjFile, ReadsFacesAsExportersWriteThem) {
  const Triangles fan{{0, 1, 2}, {0, 2, 3}};
  for (const std::string& text : {square + "f 1 2 3 4", square + "f -4 -3 -2 -1\r\n", "f 1 2 3 4\n" + square,
                                  "mtllib gone.mtl\nusemtl red\no a\n" + square + "vt 0 0\nf 1/1 2/1 3/1 4/1 # top",
                                  square + "vn 0 0 7\n\tf  1//1 2//1 \\\n 3//-1 4//1 \n"}) {
    const Mesh mesh = parseObj(text);
    EXPECT_EQ(mesh.triangles, fan) << text;
    EXPECT_EQ(mesh.normals, std::vector(4, glm::dvec3(0, 0, 1))) << text;
  }
}

TEST(ObjFile, KeepsDecimalsAndColours) {
  const Mesh mesh = parseObj("v 1234.567891 +0.1 -2e-3 255 0 51\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\nf 1 2 3");
  EXPECT_EQ(mesh.positions[0], glm::dvec3(1234.567891, 0.1, -0.002));
  EXPECT_EQ(mesh.colors[0], glm::dvec3(1, 0, 0.2));
}

TEST(ObjFile, AveragesNormalsAcrossASeamButKeepsGivenCreases) {
  const std::string roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\n";
  const Mesh seamed = parseObj(roof + "v 0 1 0\nv 0 1 1\nf 1 2 3\nf 6 5 4");
  for (const std::size_t ridge : {0U, 1U, 4U, 5U}) EXPECT_NEAR(seamed.normals[ridge].y, 1, 1e-12);
  const Mesh creased = parseObj(roof + "vn 1 0 0\nvn -1 0 0\nf 1//1 2//1 3//1\nf 2//2 1//2 4//2");
  EXPECT_EQ(creased.triangles, (Triangles{{0, 1, 2}, {4, 5, 3}}));
  EXPECT_EQ(creased.normals[5], glm::dvec3(-1, 0, 0));
}

TEST(ObjFile, NamesTheFileTheLineAndTheCause) {
  const TemporaryFolder folder;
  const std::vector<std::pair<std::string, std::string>> faults{
      {"f 1 2 5", "vertex index 5"},     {"f 0 1 2", "vertex index 0"},
      {"f 1 2 -5", "vertex index -5"},   {"f 1//2 2//2 3//2", "normal index"},
      {"f 1 2 4294967297", "too large"}, {"f 1 2 3.5", "whole number"},
      {"f 1 2", "three vertices"},       {"v 1 2", "three numbers"},
      {"v 1,5 2 3", "\"1,5\""},          {"v nan 0 0", "limit"}};
  for (const auto& [line, cause] : faults) {
    const std::string fault = faultIn([&] { openDocument(folder.write("bad.obj", square + line + "\nf 1 2 3\n")); });
    EXPECT_TRUE(fault.contains("bad.obj: line 5") && fault.contains(cause)) << fault;
  }
  EXPECT_TRUE(faultIn([] { parseObj(square); }).contains("no faces"));
}

TEST(ObjFile, OpensCentredAndFittedAndIsNeverOverwritten) {
  const TemporaryFolder folder;
  const auto file = folder.write("far.obj", "v 5000 70 1\nv 5600 70 1\nv 5600 870 1\nv 5000 870 1\nv 0 0 0\nf 1 2 3 4");
  const Document document = openDocument(file);
  const WorldObject object = prepare(document).checked().stages.at(0).world->objects.at(0);
  EXPECT_LT(glm::distance(object.model * glm::dvec4(5600, 870, 1, 1), glm::dvec4(0.6, 0.8, 0, 1)), 0.01);
  EXPECT_THROW(saveDocument(document, file), InputError);
  saveDocument(document, folder.path() / "far.json");
  EXPECT_TRUE(folder.read("far.json").contains(R"("mesh": {"file": "far.obj"})"));
}

TEST(TypedMesh, SavesAsTypedAndRefusesABadIndex) {
  const std::string vertices = R"x({"vertices": [[0, 0, 0], ["1/3", 0, 0], [0, "cos(60°)", 0]], )x";
  const Json typed = parseJson(vertices + R"("faces": [[0, 1, 2]], "colors": ["#ff0000", "blue", [0, 1, 0]]})");
  const MeshSource source = readMesh(typed, ".");
  EXPECT_EQ(toJson(source, "."), typed);
  EXPECT_EQ(source.mesh->positions[2], glm::dvec3(0, 0.5, 0));
  EXPECT_EQ(source.mesh->colors[0], glm::dvec3(1, 0, 0));
  EXPECT_EQ(faultIn([&] { readMesh(parseJson(vertices + R"("faces": [[1, 2, 3]]})"), "."); }),
            "faces: face 0: got 3, but expected the index of a vertex, from 0 to 2");
}

} // namespace
} // namespace pixelstep
