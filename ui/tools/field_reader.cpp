#include "ui/tools/field_reader.hpp"

#include "core/base/error.hpp"
#include "ui/session.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/text.hpp"

namespace pixelstep::ui {

FieldReader& FieldReader::of(Session& session) {
  const auto isReader = [](const auto& tool) { return dynamic_cast<FieldReader*>(tool.get()) != nullptr; };
  return static_cast<FieldReader&>(**std::ranges::find_if(session.tools, isReader));
}

bool FieldReader::start(const char* field, const std::filesystem::path& file,
                        std::function<std::any(const std::filesystem::path&)> read) {
  job_.cancel();
  std::error_code absent;
  if (!std::filesystem::is_regular_file(file, absent)) return false;
  field_ = ImGui::GetID(field);
  name_ = file.filename().string();
  job_.start([file, name = name_, read = std::move(read)](const Progress&) {
    return within(name, [&] { return read(file); });
  });
  return true;
}

std::any FieldReader::take(const char* field) {
  if (!job_.running() || field_ != ImGui::GetID(field)) return {};
  awaited_ = true;
  try {
    if (std::optional<std::any> result = job_.take(std::chrono::milliseconds(5))) return std::move(*result);
    paragraph("Reading " + name_ + "…", palette().muted, smallText);
  } catch (const InputError& error) {
    session.notify(error.what(), true);
  }
  return {};
}

void FieldReader::update() {
  if (!std::exchange(awaited_, false)) job_.cancel();
}

const ToolRegistration<FieldReader> fieldReaderRegistration(80);

} // namespace pixelstep::ui
