#include "core/io/document_file.hpp"

#include "core/base/error.hpp"
#include "core/io/drawing_document.hpp"
#include "core/io/files.hpp"
#include "core/io/json_input.hpp"
#include "core/io/mesh_document.hpp"
#include "core/io/scene_file.hpp"

namespace pixelstep {

namespace fs = std::filesystem;

namespace {

Preset presetOfOtherFormat(const fs::path& file) {
  if (extensionOf(file) == ".obj") return presetOfMesh(file);
  return extensionOf(file) == ".scene" ? parseSceneFile(readText(file)) : presetOfDrawing(file);
}

} // namespace

const std::vector<std::string_view>& documentExtensions() {
  static const std::vector<std::string_view> extensions{".json", ".dat", ".grs", ".scene", ".obj"};
  return extensions;
}

bool isPresetFile(const fs::path& file) {
  return !std::ranges::contains(std::span(documentExtensions()).subspan(1), extensionOf(file));
}

Preset readDocumentFile(const fs::path& file) {
  return within(file.string(), [&] {
    if (isPresetFile(file))
      return readPreset(parseJson(readText(file)), fs::weakly_canonical(fs::absolute(file)).parent_path());
    Preset preset = presetOfOtherFormat(file);
    preset.document.title = file.filename().string();
    return preset;
  });
}

Document openDocument(const fs::path& file) {
  Preset preset = readDocumentFile(file);
  return within(file.string(), [&] { return std::move(preset).finished(); });
}

void saveDocument(const Document& document, const fs::path& file) {
  refuseOverwritingInput(file, document);
  std::error_code ignored; // writing reports a bad path better
  const fs::path folder = fs::weakly_canonical(fs::absolute(file), ignored).parent_path();
  within(file.string(), [&] { writeAtomically(file, presetText(document, folder)); });
}

void refuseOverwritingInput(const fs::path& output, const Document& document, const fs::path& source) {
  const auto check = [&](const fs::path& input) {
    std::error_code absent;
    if (fs::equivalent(input, output, absent))
      throw InputError(output.string() + ": it is an input, so it is not replaced. Give another name");
  };
  check(source);
  for (const ItemPtr& item : document.scene) {
    const std::unique_ptr<Item> copy = item->clone();
    forEachField(copy->fields(), [&](const Field& field) {
      const auto* points = std::get_if<PointsSlot>(&field.slot);
      if (points != nullptr && points->points->source == Points::Source::File) check(points->points->file);
      const auto* mesh = std::get_if<MeshSlot>(&field.slot);
      if (mesh != nullptr && mesh->mesh->kind == MeshSource::Kind::File) check(mesh->mesh->name);
    });
  }
}

} // namespace pixelstep
