#include "core/io/document_file.hpp"

#include "core/base/error.hpp"
#include "core/io/drawing_document.hpp"
#include "core/io/files.hpp"
#include "core/io/json_input.hpp"
#include "core/io/mesh_document.hpp"
#include "core/io/scene_file.hpp"

#include <set>

namespace pixelstep {

namespace fs = std::filesystem;

namespace {

Preset presetOfJson(const fs::path& file) {
  const Json json = parseJson(readText(file));
  return readPreset(json, fs::weakly_canonical(fs::absolute(file)).parent_path());
}

Preset presetOfOtherFormat(const fs::path& file) {
  Preset preset = extensionOf(file) == ".obj"     ? presetOfMesh(file)
                  : extensionOf(file) == ".scene" ? parseSceneFile(readText(file))
                                                  : presetOfDrawing(file);
  preset.document.title = file.filename().string();
  return preset;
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
    try {
      return isPresetFile(file) ? presetOfJson(file) : presetOfOtherFormat(file);
    } catch (const std::bad_alloc&) {
      throw InputError("there is not enough memory to read it");
    }
  });
}

Document openDocument(const fs::path& file) {
  Preset preset = readDocumentFile(file);
  return within(file.string(), [&] { return std::move(preset).finished(); });
}

std::string bytesToSave(const Document& document, const fs::path& file) {
  refuseOverwritingInput(file, document);
  std::error_code ignored; // writing reports a bad path better
  const fs::path folder = fs::weakly_canonical(fs::absolute(file), ignored).parent_path();
  return within(file.string(), [&] { return presetText(document, folder); });
}

void saveDocument(const Document& document, const fs::path& file) { saveBytes(bytesToSave(document, file), file); }

bool hasComments(const fs::path& file) {
  try {
    const std::string text = readText(file);
    return (text.contains("//") || text.contains("/*")) && !Json::accept(text) && Json::accept(text, true);
  } catch (const InputError&) {
    return false;
  }
}

std::vector<fs::path> filesNamedBy(const Document& document) {
  std::set<std::string> files;
  for (const ItemPtr& item : document.scene) {
    const std::unique_ptr<Item> copy = item->clone();
    forEachField(copy->fields(), [&](const Field& field) {
      const auto* points = std::get_if<PointsSlot>(&field.slot);
      if (points != nullptr && points->points->source == Points::Source::File) files.insert(points->points->file);
      const auto* mesh = std::get_if<MeshSlot>(&field.slot);
      if (mesh != nullptr && mesh->mesh->kind == MeshSource::Kind::File) files.insert(mesh->mesh->name);
    });
  }
  return {files.begin(), files.end()};
}

void refuseOverwritingInput(const fs::path& output, const Document& document, const fs::path& source) {
  std::error_code absent;
  if (!fs::exists(output, absent)) return;
  const auto isOutput = [&](const fs::path& input) { return fs::equivalent(input, output, absent); };
  if (isOutput(source) || std::ranges::any_of(filesNamedBy(document), isOutput))
    throw InputError(output.string() + ": it is an input, so it is not replaced. Give another name");
}

} // namespace pixelstep
